"""Small made-up files in every format that seqtrawl reads. As a program, writes them to the folder given."""

import re
import struct
import sys
from pathlib import Path

BASES = "GATTACAGGCTTAACCGTAGCATCGGATCCTTGAAACGCGTATGCCTAGGTCAGTCATGA"

GENBANK = f"""\
LOCUS       pTiny                     60 bp ds-DNA     circular SYN 01-JAN-2020
DEFINITION  A made-up plasmid with a definition
            of two lines.
FEATURES             Location/Qualifiers
     source          1..60
                     /organism="synthetic construct"
     gene            complement(join(5..10,
                     15..>26))
                     /gene="abcA"
                     /note="a ""quoted"" word; 50% = half, and a text that is long
                     enough to wrap"
                     /pseudo
     CDS             join(55..60,1..4,31..35)
                     /codon_start=2
                     /EC_number="1.1.1.1"
                     /translation="MK
                     V"
     misc_binding    order(40,42..44)
                     /label=two words
     variation       12^13
ORIGIN
        1 {" ".join(re.findall(".{10}", BASES.lower()))}
//
"""

EMBL = f"""\
ID   XX000001; SV 1; circular; other DNA; STD; SYN; 60 BP.
DE   A made-up plasmid
FH   Key             Location/Qualifiers
FT   gene            complement(5..26)
FT                   /gene="abcA"
SQ   Sequence 60 BP;
     {BASES.lower()}        60
//
ID   TINY_TEST               Reviewed;          12 AA.
FT   CHAIN         1     >9       Tiny protein, in the
FT                                old layout.
FT                                /FTId=PRO_1.
FT   SIGNAL          ?..4
SQ   SEQUENCE   12 AA;
     MKVLEFPQIS TW
//
"""

GFF = f"""\
##gff-version 3
pTiny\t.\tregion\t1\t60\t.\t+\t.\tID=pTiny;Is_circular=true
pTiny\tme\tgene\t55\t70\t1.5\t-\t.\tID=g1;Name=abc%3BA;Alias=x,y
pTiny\tme\tCDS\t55\t69\t.\t-\t0\tParent=g1
##FASTA
>pTiny
{BASES}
"""


def snapgene(bases: str = BASES) -> bytes:
    def packet(kind: int, content: bytes) -> bytes:
        return struct.pack(">BI", kind, len(content)) + content

    features = (
        '<Features><Feature name="ori" type="rep_origin" directionality="2"><Segment range="55-4"/>'
        '<Segment range="5-9" type="gap"/><Segment range="10-12"/><Q name="note">'
        '<V text="&lt;html&gt;&lt;i&gt;a&lt;/i&gt; &amp;amp; b&lt;/html&gt;"/></Q></Feature></Features>'
    )
    return (
        packet(9, b"SnapGene\0\1\0\1\0\1")
        + packet(0, b"\1" + bases.encode())
        + packet(5, b'<Primers><Primer name="p" sequence="GATTACA"/></Primers>')
        + packet(10, features.encode())
        + packet(6, b"<Notes><Description>Made up</Description></Notes>")
    )


def abi(bases: str = BASES) -> bytes:
    def entry(name: bytes, number: int, count: int, size: int, offset: int) -> bytes:
        return struct.pack(">4sIHHIIII", name, number, 2, 1, count, size, offset, 0)

    data = bases.encode() + b"\5pTiny"
    directory = entry(b"PBAS", 2, len(bases), len(bases), 34) + entry(b"SMPL", 1, 6, 6, 34 + len(bases))
    return b"ABIF\0\x65" + entry(b"tdir", 1, 2, len(directory), 34 + len(data)) + data + directory


def two_bit(records: dict[str, str], order: str = "<", version: int = 0) -> bytes:
    def runs(pattern: str, bases: str) -> list[int]:
        found = list(re.finditer(pattern, bases))
        return [len(found), *(m.start() for m in found), *(len(m[0]) for m in found)]

    offset_type = order + "IQ"[version]
    index, body = b"", b""
    start = 16 + sum(1 + len(name) + struct.calcsize(offset_type) for name in records)
    for name, bases in records.items():
        index += bytes([len(name)]) + name.encode() + struct.pack(offset_type, start + len(body))
        numbers = [len(bases), *runs("[Nn]+", bases), *runs("[a-z]+", bases), 0]
        digits = bases.upper().translate(str.maketrans("TCAGN", "01230"))
        body += struct.pack(f"{order}{len(numbers)}I", *numbers)
        body += bytes(int(digits[i : i + 4].ljust(4, "0"), 4) for i in range(0, len(digits), 4))
    return struct.pack(order + "4I", 0x1A412743, version, len(records), 0) + index + body


FILES = {
    "tiny.fa": f"A title\n>pTiny made up\n;comment\n{BASES[:30]}\r\n{BASES[30:]}\n".encode(),
    "tiny.fq": f"@pTiny\n{BASES[:30]}\n{BASES[30:]}\n+pTiny\n{'@' * 30}\n{'+' * 30}\n".encode(),
    "tiny.gb": GENBANK.encode(),
    "tiny.embl": EMBL.encode(),
    "tiny.gff3": GFF.encode(),
    "tiny.gtf": b'pTiny\tme\texon\t5\t26\t.\t-\t.\tgene_id "g;1"; gene_name "abcA"; level 2;\n',
    "tiny.bed": b"track name=t\npTiny\t4\t26\tabcA\t0\t-\t4\t26\t0\t2\t6,12,\t0,10,\n",
    "tiny.sam": f"@HD\tVN:1.6\npTiny\t4\t*\t0\t0\t*\t*\t0\t0\t{BASES}\t*\n".encode(),
    "pTiny.txt": f"1 {BASES[:30]}\n31 {BASES[30:]}\n".encode(),
    "pTiny.dna": snapgene(),
    "tiny.ab1": abi(),
    "tiny.2bit": two_bit({"pTiny": BASES, "masked": "ACnnNNgtA"}),
    "primers.csv": 'Order 7;;\nName;Sequence;Tm\n"f;1";5′-GAT TAC AGG-3′;55\n;;\nr1;CTTAACCGTA;56\n'.encode(
        "utf-8-sig"
    ),
    "location.txt": b"complement(join(<1..5,X1.1:2..3,order(7^8,(9.11)..one-of(20,22)),990..>4))",
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for file_name, content in FILES.items():
        (folder / file_name).write_bytes(content)
