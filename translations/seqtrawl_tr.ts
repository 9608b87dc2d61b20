<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>Formats</name>
    <message>
        <source>Alignments as text</source>
        <translation>Metin olarak hizalamalar</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>this back end has no bit-parallel kernels</source>
        <translation>bu arka uçta bit-paralel çekirdek yok</translation>
    </message>
    <message>
        <source>its hits differ from those of the CPU</source>
        <translation>bulguları CPU&apos;nunkilerden farklı</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>iptal edildi</translation>
    </message>
    <message>
        <source>--genetic-code cannot be &apos;%1&apos;; give one of NCBI&apos;s numbers: %2</source>
        <translation>--genetic-code &apos;%1&apos; olamaz; NCBI numaralarından birini verin: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a letter; a matrix has a line of letters, then a row for each letter</source>
        <translation>&apos;%1&apos; bir harf değil; matriste önce bir harf satırı, sonra her harf için bir satır bulunur</translation>
    </message>
    <message>
        <source>the letter &apos;%1&apos; comes twice; remove one</source>
        <translation>&apos;%1&apos; harfi iki kez geçiyor; birini kaldırın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from -%2 to %2; scale and round the matrix</source>
        <translation>&apos;%1&apos;, -%2 ile %2 arasında bir tam sayı değil; matrisi ölçekleyip yuvarlayın</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, satır %2: %3</translation>
    </message>
    <message>
        <source>%1 holds no matrix; give one in NCBI&apos;s text format</source>
        <translation>%1 matris içermiyor; NCBI metin biçiminde bir matris verin</translation>
    </message>
    <message>
        <source>%1 has no row for &apos;%2&apos;; check that the file is whole</source>
        <translation>%1 içinde &apos;%2&apos; için satır yok; dosyanın tam olduğunu denetleyin</translation>
    </message>
    <message>
        <source>the hits have no alignments to show; search again without --no-alignment</source>
        <translation>bulguların gösterilecek hizalaması yok; --no-alignment olmadan yeniden arayın</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>pieces of %1</source>
        <translation>%1 harflik parçalar</translation>
    </message>
    <message>
        <source>a block of %1 rows</source>
        <translation>%1 satırlık bir blok</translation>
    </message>
    <message>
        <source>a bit-parallel scan of %1 rows</source>
        <translation>%1 satırın bit-paralel taraması</translation>
    </message>
    <message>
        <source>the full scan</source>
        <translation>tam tarama</translation>
    </message>
    <message>
        <source>aligning everywhere</source>
        <translation>her yerde hizalama</translation>
    </message>
    <message>
        <source>%1 for %2 of %3 pattern strands</source>
        <translation>%3 örüntü ipliğinin %2 tanesi için %1</translation>
    </message>
    <message>
        <source>the %1 back end failed: %2; try --backend auto, which would finish on the CPU</source>
        <translation>%1 arka ucu başarısız oldu: %2; işi CPU&apos;da bitirecek olan --backend auto seçeneğini deneyin</translation>
    </message>
    <message>
        <source>the %1 back end failed (%2); the batch is done again</source>
        <translation>%1 arka ucu başarısız oldu (%2); parti yeniden işlenir</translation>
    </message>
    <message>
        <source>--translate needs nucleotide targets, but these are protein; leave it out</source>
        <translation>--translate nükleotit hedefler ister, ancak bunlar protein; seçeneği kaldırın</translation>
    </message>
    <message>
        <source>protein targets have no minus strand; leave out --strand</source>
        <translation>protein hedeflerin eksi ipliği yoktur; --strand seçeneğini kaldırın</translation>
    </message>
    <message>
        <source>--matrix %1 scores proteins, but the targets are nucleotides; add --translate or --alphabet protein, or take nuc.4.4</source>
        <translation>--matrix %1 proteinleri puanlar, ancak hedefler nükleotit; --translate veya --alphabet protein ekleyin ya da nuc.4.4 kullanın</translation>
    </message>
    <message>
        <source>--matrix %1 scores nucleotides, but this is a protein search; take one such as blosum62</source>
        <translation>--matrix %1 nükleotitleri puanlar, ancak bu bir protein araması; blosum62 gibi bir matris kullanın</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; is empty; give it a sequence or remove it</source>
        <translation>&apos;%1&apos; örüntüsü boş; ona bir dizi verin veya kaldırın</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; has %2 residues, over the limit of 100,000; cut it up, or check that patterns and targets are not swapped</source>
        <translation>&apos;%1&apos; örüntüsü %2 kalıntıyla 100,000 sınırını aşıyor; bölün ya da örüntülerle hedeflerin karışmadığını denetleyin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the pattern &apos;%2&apos; is not a sequence letter; remove it</source>
        <translation>&apos;%2&apos; örüntüsündeki &apos;%1&apos; bir dizi harfi değil; kaldırın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the pattern &apos;%2&apos; is not a nucleotide; if this is a protein, add --translate</source>
        <translation>&apos;%2&apos; örüntüsündeki &apos;%1&apos; bir nükleotit değil; bu bir proteinse --translate ekleyin</translation>
    </message>
    <message>
        <source>there is no pattern; give --pattern SEQUENCE or --patterns FILE</source>
        <translation>örüntü yok; --pattern SEQUENCE veya --patterns FILE verin</translation>
    </message>
    <message>
        <source>a hit of &apos;%1&apos; could cover %2 residues, over the limit of 50,000,000; raise --gap-extend or the threshold</source>
        <translation>bir &apos;%1&apos; bulgusu %2 kalıntı kaplayarak 50,000,000 sınırını aşabilir; --gap-extend değerini veya eşiği artırın</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; is read as degenerate DNA; if it is a protein, add --translate</source>
        <translation>&apos;%1&apos; örüntüsü dejenere DNA olarak okunuyor; proteinse --translate ekleyin</translation>
    </message>
    <message>
        <source>--%1 %2 is longer than the pattern &apos;%3&apos;; give at most %4</source>
        <translation>--%1 %2, &apos;%3&apos; örüntüsünden uzun; en çok %4 verin</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; could score %2, which overflows the limit of 1,000,000,000; scale --match or --matrix down</source>
        <translation>&apos;%1&apos; örüntüsü %2 puan alarak 1,000,000,000 sınırını aşabilir; --match veya --matrix değerlerini küçültün</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; scores at most %2, so it cannot reach the threshold of %3</source>
        <translation>&apos;%1&apos; örüntüsü en çok %2 puan alır, bu yüzden %3 eşiğine ulaşamaz</translation>
    </message>
    <message>
        <source>with --%1 %2 the pattern &apos;%3&apos; would match everywhere; give at most %4</source>
        <translation>--%1 %2 ile &apos;%3&apos; örüntüsü her yerde eşleşir; en çok %4 verin</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; could score %2, which overflows the limit of -1,000,000,000; scale --gap-extend down</source>
        <translation>&apos;%1&apos; örüntüsü %2 puan alarak -1,000,000,000 sınırını aşabilir; --gap-extend değerini küçültün</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; scores above 0 against no letter; check it and the matrix</source>
        <translation>&apos;%1&apos; örüntüsü hiçbir harfe karşı 0&apos;dan yüksek puan almıyor; örüntüyü ve matrisi denetleyin</translation>
    </message>
    <message>
        <source>--%1 gives the pattern &apos;%2&apos; a threshold of %3, but the least that beats aligning nothing is %4; raise it, or use --top</source>
        <translation>--%1, &apos;%2&apos; örüntüsüne %3 eşiğini veriyor, ancak boş hizalamayı geçen en düşük puan %4; artırın veya --top kullanın</translation>
    </message>
    <message>
        <source>up to %1 edits (a score of at least %2)</source>
        <translation>en çok %1 düzenleme (en az %2 puan)</translation>
    </message>
    <message>
        <source>up to %1 mismatches (a score of at least %2)</source>
        <translation>en çok %1 uyumsuzluk (en az %2 puan)</translation>
    </message>
    <message>
        <source>a score of at least %1 out of %2, which allows about 1 mismatch</source>
        <translation>%2 üzerinden en az %1 puan; yaklaşık 1 uyumsuzluğa izin verir</translation>
    </message>
    <message>
        <source>a score of at least %1 out of %2, which allows about %3 mismatches</source>
        <translation>%2 üzerinden en az %1 puan; yaklaşık %3 uyumsuzluğa izin verir</translation>
    </message>
    <message>
        <source>the %1 back end cannot run: %2; use --backend cpu</source>
        <translation>%1 arka ucu çalışamıyor: %2; --backend cpu kullanın</translation>
    </message>
    <message>
        <source>--device cannot be %1; the %2 back end has the devices 0 to %3</source>
        <translation>--device %1 olamaz; %2 arka ucunun aygıtları 0 ile %3 arasındadır</translation>
    </message>
    <message>
        <source>the %1 back end has only the CPU</source>
        <translation>%1 arka ucunda yalnızca CPU var</translation>
    </message>
    <message>
        <source>it was asked for</source>
        <translation>öyle istendi</translation>
    </message>
    <message>
        <source>there is no back end called &apos;%1&apos;</source>
        <translation>&apos;%1&apos; adlı bir arka uç yok</translation>
    </message>
    <message>
        <source>no back end can run on the CPU; choose one with --backend</source>
        <translation>CPU&apos;da çalışabilen arka uç yok; --backend ile birini seçin</translation>
    </message>
    <message>
        <source>the runtime of %1 takes %2 of RAM, too much for the limit</source>
        <translation>%1 çalışma ortamı %2 RAM kullanır; bu, sınır için fazla</translation>
    </message>
    <message>
        <source>the job repays the GPU&apos;s start-up</source>
        <translation>iş, GPU&apos;yu başlatmaya değer</translation>
    </message>
    <message>
        <source>the job would not repay a GPU&apos;s start-up</source>
        <translation>iş, GPU&apos;yu başlatmaya değmez</translation>
    </message>
    <message>
        <source>--region names the record &apos;%1&apos;, but the targets have %2; check the spelling</source>
        <translation>--region &apos;%1&apos; kaydını belirtiyor, ancak hedeflerde %2 var; yazımı denetleyin</translation>
    </message>
    <message>
        <source>--region starts after its end, but &apos;%1&apos; is linear; swap the positions, or add --circular</source>
        <translation>--region bitişinden sonra başlıyor, ancak &apos;%1&apos; doğrusal; konumları değiştirin veya --circular ekleyin</translation>
    </message>
    <message>
        <source>--region reaches beyond &apos;%1&apos;, which ends at %2; give positions within it</source>
        <translation>--region, %2 konumunda biten &apos;%1&apos; kaydının dışına taşıyor; içindeki konumları verin</translation>
    </message>
    <message>
        <source>standard input can be read only once; give a file in place of one &apos;-&apos;</source>
        <translation>standart girdi yalnızca bir kez okunabilir; bir &apos;-&apos; yerine dosya verin</translation>
    </message>
    <message>
        <source>A file of sequences, plain or gzip; - is standard input</source>
        <translation>Düz veya gzip bir dizi dosyası; - standart girdidir</translation>
    </message>
    <message>
        <source>What the targets are; by default their format and letters decide</source>
        <translation>Hedeflerin türü; varsayılan olarak biçimleri ve harfleri belirler</translation>
    </message>
    <message>
        <source>A GFF3, GTF or BED file with features of the targets</source>
        <translation>Hedeflerin özelliklerini içeren bir GFF3, GTF veya BED dosyası</translation>
    </message>
    <message>
        <source>no file of sequences was given; name one, or - for standard input</source>
        <translation>dizi dosyası verilmedi; bir dosya veya standart girdi için - belirtin</translation>
    </message>
    <message>
        <source>A sequence to look for</source>
        <translation>Aranacak bir dizi</translation>
    </message>
    <message>
        <source>A file of patterns: any sequence format, one a line, or a CSV table</source>
        <translation>Örüntü dosyası: herhangi bir dizi biçimi, her satıra bir tane veya CSV tablosu</translation>
    </message>
    <message>
        <source>no pattern was given; use --pattern SEQUENCE or --patterns FILE</source>
        <translation>örüntü verilmedi; --pattern SEQUENCE veya --patterns FILE kullanın</translation>
    </message>
    <message>
        <source>%1 files are not written; give -o another extension, or choose a --format</source>
        <translation>%1 dosyaları yazılmaz; -o için başka bir uzantı verin veya --format seçin</translation>
    </message>
    <message>
        <source>--%1 gives a table, which cannot be written as %2; take tsv, csv or jsonl</source>
        <translation>--%1 bir tablo verir ve bu %2 olarak yazılamaz; tsv, csv veya jsonl kullanın</translation>
    </message>
    <message>
        <source>--flank applies only to FASTA; add --format fasta</source>
        <translation>--flank yalnızca FASTA için geçerlidir; --format fasta ekleyin</translation>
    </message>
    <message>
        <source>%1 output needs alignments; leave out --no-alignment</source>
        <translation>%1 çıktısı hizalama gerektirir; --no-alignment seçeneğini kaldırın</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output</source>
        <translation>Standart çıktı yerine bu dosyaya yaz</translation>
    </message>
    <message>
        <source>By default what the extension of -o says, or else %1</source>
        <translation>Varsayılan olarak -o uzantısının belirttiği, yoksa %1</translation>
    </message>
    <message>
        <source>In FASTA, add this many residues on each side of a hit</source>
        <translation>FASTA&apos;da bulgunun her iki yanına bu kadar kalıntı ekle</translation>
    </message>
    <message>
        <source>the plugin %1 is skipped: %2</source>
        <translation>%1 eklentisi atlandı: %2</translation>
    </message>
    <message>
        <source>there is already a back end called &apos;%1&apos;</source>
        <translation>&apos;%1&apos; adlı bir arka uç zaten var</translation>
    </message>
    <message>
        <source>there is already a task called &apos;%1&apos;</source>
        <translation>&apos;%1&apos; adlı bir görev zaten var</translation>
    </message>
    <message>
        <source>no plugin offers the task &apos;%1&apos;; check the installation</source>
        <translation>hiçbir eklenti &apos;%1&apos; görevini sunmuyor; kurulumu denetleyin</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;; give %3</source>
        <translation>--%1 &apos;%2&apos; olamaz; %3 verin</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true veya false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir tam sayı</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir sayı</translation>
    </message>
    <message>
        <source>a size such as 512M or 4G</source>
        <translation>512M veya 4G gibi bir boyut</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>şunlardan birini (%1)</translation>
    </message>
    <message>
        <source>a file&apos;s name</source>
        <translation>bir dosya adı</translation>
    </message>
    <message>
        <source>there is no option --%1</source>
        <translation>--%1 diye bir seçenek yok</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together; %3</source>
        <translation>--%1 ve --%2 birlikte kullanılamaz; %3</translation>
    </message>
    <message>
        <source>out of memory; close other programs, or give a lower --memory</source>
        <translation>bellek yetersiz; başka programları kapatın veya daha düşük bir --memory verin</translation>
    </message>
    <message>
        <source>unexpected failure: %1</source>
        <translation>beklenmeyen hata: %1</translation>
    </message>
    <message>
        <source>the sequence names in %1 do not match: it has &apos;%2&apos; where the sequences have &apos;%3&apos;; rename them in one</source>
        <translation>%1 içindeki dizi adları eşleşmiyor: dosyada &apos;%2&apos;, dizilerde &apos;%3&apos; var; birinde adları değiştirin</translation>
    </message>
    <message>
        <source>%1 is not GFF3, GTF or BED; check its first lines</source>
        <translation>%1 GFF3, GTF veya BED değil; ilk satırlarını denetleyin</translation>
    </message>
    <message>
        <source>%1 holds no features</source>
        <translation>%1 özellik içermiyor</translation>
    </message>
    <message>
        <source>%1: the name &apos;%2&apos; is used by an earlier record too; rename one to tell them apart</source>
        <translation>%1: &apos;%2&apos; adını önceki bir kayıt da kullanıyor; ayırt etmek için birini yeniden adlandırın</translation>
    </message>
    <message>
        <source>%1 records in all repeat an earlier name</source>
        <translation>toplam %1 kayıt önceki bir adı yineliyor</translation>
    </message>
    <message>
        <source>the location is nested more than %1 deep; flatten it</source>
        <translation>konum %1 düzeyden daha derin iç içe; sadeleştirin</translation>
    </message>
    <message>
        <source>cannot open %1: %2; check the name and the permissions</source>
        <translation>%1 açılamıyor: %2; adı ve izinleri denetleyin</translation>
    </message>
    <message>
        <source>%1 is a folder; name the files in it</source>
        <translation>%1 bir klasör; içindeki dosyaları belirtin</translation>
    </message>
    <message>
        <source>%1 holds no pattern; give sequences as FASTA, one a line, or in a table</source>
        <translation>%1 örüntü içermiyor; dizileri FASTA olarak, her satıra bir tane veya tabloyla verin</translation>
    </message>
    <message>
        <source>%1: the pattern &apos;%2&apos; has no sequence; add it, or remove the name</source>
        <translation>%1: &apos;%2&apos; örüntüsünün dizisi yok; ekleyin veya adı kaldırın</translation>
    </message>
    <message>
        <source>%1: the pattern is empty; give its letters</source>
        <translation>%1: örüntü boş; harflerini verin</translation>
    </message>
    <message>
        <source>%1 is a trace without base calls; run the base caller on it first</source>
        <translation>%1 baz çağrıları olmayan bir kromatogram; önce baz çağırıcıyı çalıştırın</translation>
    </message>
    <message>
        <source>the gzip data is damaged; copy or download the file again</source>
        <translation>gzip verisi bozuk; dosyayı yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>the gzip data is cut off; copy or download the file again</source>
        <translation>gzip verisi kesik; dosyayı yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>%1 açılamıyor: %2</translation>
    </message>
    <message>
        <source>reading failed: %1</source>
        <translation>okuma başarısız: %1</translation>
    </message>
    <message>
        <source>this is a zip archive, as .xlsx and .docx files are; unpack it, or save it as CSV or text</source>
        <translation>bu, .xlsx ve .docx dosyaları gibi bir zip arşivi; açın ya da CSV veya metin olarak kaydedin</translation>
    </message>
    <message>
        <source>this is an .xls or .doc document; save it as CSV or plain text</source>
        <translation>bu bir .xls veya .doc belgesi; CSV veya düz metin olarak kaydedin</translation>
    </message>
    <message>
        <source>this is an RTF or PDF document; save it as plain text</source>
        <translation>bu bir RTF veya PDF belgesi; düz metin olarak kaydedin</translation>
    </message>
    <message>
        <source>this is packed with bzip2, xz or zstd, or twice with gzip; unpack it first</source>
        <translation>bu dosya bzip2, xz veya zstd ile ya da iki kez gzip ile sıkıştırılmış; önce açın</translation>
    </message>
    <message>
        <source>CRAM files are not read; convert it with samtools fasta</source>
        <translation>CRAM dosyaları okunmaz; samtools fasta ile dönüştürün</translation>
    </message>
    <message>
        <source>this is a web page or XML; download the sequence as FASTA or GenBank</source>
        <translation>bu bir web sayfası veya XML; diziyi FASTA veya GenBank olarak indirin</translation>
    </message>
    <message>
        <source>this alignment format is not read; export the sequences as FASTA</source>
        <translation>bu hizalama biçimi okunmaz; dizileri FASTA olarak dışa aktarın</translation>
    </message>
    <message>
        <source>VCF files are not read; give sequences, or annotations as GFF3, GTF or BED</source>
        <translation>VCF dosyaları okunmaz; dizi ya da GFF3, GTF veya BED biçiminde açıklama verin</translation>
    </message>
    <message>
        <source>this is a tar archive; unpack it first</source>
        <translation>bu bir tar arşivi; önce açın</translation>
    </message>
    <message>
        <source>%1 is in no format that seqtrawl reads; export it as FASTA or GenBank</source>
        <translation>%1, seqtrawl&apos;ın okuduğu bir biçimde değil; FASTA veya GenBank olarak dışa aktarın</translation>
    </message>
    <message>
        <source>%1 is empty; check that it was saved or downloaded whole</source>
        <translation>%1 boş; eksiksiz kaydedildiğini veya indirildiğini denetleyin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a sequence nor a format that seqtrawl reads; if it is a name, put &apos;&gt;&apos; before it</source>
        <translation>&apos;%1&apos; ne bir dizi ne de seqtrawl&apos;ın okuduğu bir biçim; bu bir adsa önüne &apos;&gt;&apos; koyun</translation>
    </message>
    <message>
        <source>text follows the // that ends the sequence; save several sequences as FASTA</source>
        <translation>diziyi bitiren // işaretinden sonra metin var; birden çok diziyi FASTA olarak kaydedin</translation>
    </message>
    <message>
        <source>letters above the first &apos;&gt;&apos; are skipped; if they are a sequence, give it a header</source>
        <translation>ilk &apos;&gt;&apos; işaretinin üstündeki harfler atlandı; bunlar bir diziyse başlık ekleyin</translation>
    </message>
    <message>
        <source>a FASTQ record should start here, with &apos;@&apos;; check the record above</source>
        <translation>burada &apos;@&apos; ile bir FASTQ kaydı başlamalı; üstteki kaydı denetleyin</translation>
    </message>
    <message>
        <source>the record &apos;%1&apos; is cut off; copy or download the file again</source>
        <translation>&apos;%1&apos; kaydı kesik; dosyayı yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>&apos;+%1&apos; follows &apos;@%2&apos;; make the names agree, or leave the &apos;+&apos; alone on its line</source>
        <translation>&apos;@%2&apos; satırını &apos;+%1&apos; izliyor; adları aynı yapın veya satırda yalnızca &apos;+&apos; bırakın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 bases and another number of qualities; repair or remove the record</source>
        <translation>&apos;%1&apos; kaydında %2 baz, ancak farklı sayıda kalite değeri var; kaydı onarın veya kaldırın</translation>
    </message>
    <message>
        <source>a quality is not between &apos;!&apos; and &apos;~&apos;; repair or remove the record</source>
        <translation>bir kalite değeri &apos;!&apos; ile &apos;~&apos; arasında değil; kaydı onarın veya kaldırın</translation>
    </message>
    <message>
        <source>a BED line needs a name, a start and an end no smaller; repair or remove it</source>
        <translation>bir BED satırı ad, başlangıç ve ondan küçük olmayan bir bitiş gerektirir; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>a GFF3 or GTF line needs nine columns, with start, end and strand in 4, 5 and 7; repair or remove it</source>
        <translation>bir GFF3 veya GTF satırı dokuz sütun gerektirir; başlangıç, bitiş ve iplik 4, 5 ve 7. sütunlardadır; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>this qualifier belongs to no feature; add the feature&apos;s line above it</source>
        <translation>bu niteleyici hiçbir özelliğe ait değil; üstüne özelliğin satırını ekleyin</translation>
    </message>
    <message>
        <source>the record that starts on line %1 is cut off; copy or download the file again</source>
        <translation>%1. satırda başlayan kayıt kesik; dosyayı yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>this stands outside a record, whose first line starts with %1; repair the file</source>
        <translation>bu, ilk satırı %1 ile başlayan bir kaydın dışında duruyor; dosyayı onarın</translation>
    </message>
    <message>
        <source>the record states %1 residues and has %2; those it has are used</source>
        <translation>kayıt %1 kalıntı bildiriyor, ancak %2 içeriyor; içerdikleri kullanılır</translation>
    </message>
    <message>
        <source>&apos;&gt;&apos; stands inside a sequence; start each header on a line of its own</source>
        <translation>&apos;&gt;&apos; bir dizinin içinde duruyor; her başlığı ayrı bir satırda başlatın</translation>
    </message>
    <message>
        <source>%1 cannot stand in a sequence; remove it, or write N or X for an unknown residue</source>
        <translation>%1 bir dizide bulunamaz; kaldırın ya da bilinmeyen kalıntı için N veya X yazın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a DNA letter; correct it, or give --alphabet protein if this is protein</source>
        <translation>&apos;%1&apos; bir DNA harfi değil; düzeltin ya da bu proteinse --alphabet protein verin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be a name or part of the sequence; put a comma after it, or remove the blank</source>
        <translation>&apos;%1&apos; bir ad da dizinin parçası da olabilir; ardına virgül koyun veya boşluğu kaldırın</translation>
    </message>
    <message>
        <source>the row has over %1 cells; give one pattern a row</source>
        <translation>satırda %1 hücreden fazlası var; her satıra bir örüntü verin</translation>
    </message>
    <message>
        <source>the sequence is not in column %1, as the others are; move it</source>
        <translation>dizi, diğerleri gibi %1. sütunda değil; taşıyın</translation>
    </message>
    <message>
        <source>this row has no sequence and is skipped</source>
        <translation>bu satırda dizi yok, atlandı</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 could both be the sequences; put all in one column, or head just the right one &apos;sequence&apos;</source>
        <translation>%1: hem %2. hem %3. sütun dizi olabilir; hepsini bir sütuna koyun veya yalnızca doğru olana &apos;sequence&apos; başlığını verin</translation>
    </message>
    <message>
        <source>%1: no column holds sequences; head the right one &apos;sequence&apos;</source>
        <translation>%1: hiçbir sütunda dizi yok; doğru olana &apos;sequence&apos; başlığını verin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken for a title; if it is a peptide, write it in capitals</source>
        <translation>&apos;%1&apos; başlık sayıldı; bu bir peptitse büyük harfle yazın</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is longer than %2 bytes; check that a line break follows it</source>
        <translation>&apos;%1&apos; adı %2 bayttan uzun; ardından satır sonu geldiğini denetleyin</translation>
    </message>
    <message>
        <source>this SAM line is damaged or cut off; repair or remove it</source>
        <translation>bu SAM satırı bozuk veya kesik; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>the BAM file is damaged or cut off; copy or download it again</source>
        <translation>BAM dosyası bozuk veya kesik; yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>the line is longer than %1; check the file</source>
        <translation>satır %1 sınırından uzun; dosyayı denetleyin</translation>
    </message>
    <message>
        <source>the file is cut off; copy or download it again</source>
        <translation>dosya kesik; yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>the file is damaged; copy or download it again</source>
        <translation>dosya bozuk; yeniden kopyalayın veya indirin</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, satır %2</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, bayt %2</translation>
    </message>
    <message>
        <source>the SnapGene file ends without a sequence; save it again, or export it as GenBank</source>
        <translation>SnapGene dosyası dizi olmadan bitiyor; yeniden kaydedin veya GenBank olarak dışa aktarın</translation>
    </message>
    <message>
        <source>the list of features is damaged; save the file again</source>
        <translation>özellik listesi bozuk; dosyayı yeniden kaydedin</translation>
    </message>
    <message>
        <source>.2bit version %1 is not read; convert the file with twoBitToFa</source>
        <translation>.2bit sürüm %1 okunmaz; dosyayı twoBitToFa ile dönüştürün</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; runs from 3&apos; to 5&apos;; write it from 5&apos; to 3&apos;</source>
        <translation>%1: &apos;%2&apos; 3&apos; ucundan 5&apos; ucuna yazılmış; 5&apos; ucundan 3&apos; ucuna yazın</translation>
    </message>
    <message>
        <source>%1: %2 in &apos;%3&apos; is not a residue; give one sequence, without labels or modifications</source>
        <translation>%1: &apos;%3&apos; içindeki %2 bir kalıntı değil; etiketsiz ve modifikasyonsuz tek bir dizi verin</translation>
    </message>
    <message>
        <source>these results cannot be written as %1; choose another --format</source>
        <translation>bu sonuçlar %1 olarak yazılamaz; başka bir --format seçin</translation>
    </message>
    <message>
        <source>this format needs alignments, which these hits lack; search again without --no-alignment</source>
        <translation>bu biçim, bulgularda olmayan hizalamaları gerektirir; --no-alignment olmadan yeniden arayın</translation>
    </message>
    <message>
        <source>protein</source>
        <translation>protein</translation>
    </message>
    <message>
        <source>%1: this record has no sequence; records like it are passed over</source>
        <translation>%1: bu kaydın dizisi yok; böyle kayıtlar atlanır</translation>
    </message>
    <message>
        <source>%1 holds annotations and no sequence; give it to --annotations, beside a file of sequences</source>
        <translation>%1 açıklama içeriyor, dizi içermiyor; bir dizi dosyasının yanında --annotations ile verin</translation>
    </message>
    <message>
        <source>%1 holds no sequence; check that it was saved or downloaded whole</source>
        <translation>%1 dizi içermiyor; eksiksiz kaydedildiğini veya indirildiğini denetleyin</translation>
    </message>
    <message>
        <source>%1 is %2 but %3 is %4; search them one at a time, or give --alphabet</source>
        <translation>%1 %2, ancak %3 %4; ayrı ayrı arayın veya --alphabet verin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 but the first target is %3; search them one at a time, or give --alphabet</source>
        <translation>&apos;%1&apos; %2, ancak ilk hedef %3; ayrı ayrı arayın veya --alphabet verin</translation>
    </message>
    <message>
        <source>BED cannot cross the origin, so a hit that does has a line for each side</source>
        <translation>BED başlangıç noktasını geçemez; geçen bir bulgunun her iki yanı için birer satır yazılır</translation>
    </message>
    <message>
        <source>BED holds only features, and the input has none</source>
        <translation>BED yalnızca özellik tutar ve girdide hiç yok</translation>
    </message>
    <message>
        <source>%1 features have no place on their sequence and are left out of BED</source>
        <translation>%1 özelliğin dizisinde yeri yok; BED&apos;e yazılmadı</translation>
    </message>
    <message>
        <source>the input has features and no sequence, so it cannot be FASTA; use --format gff3 or bed</source>
        <translation>girdide özellik var, dizi yok, bu yüzden FASTA olamaz; --format gff3 veya bed kullanın</translation>
    </message>
    <message>
        <source>records without a sequence, such as &apos;%1&apos;, are left out of FASTA</source>
        <translation>&apos;%1&apos; gibi dizisi olmayan kayıtlar FASTA&apos;ya yazılmadı</translation>
    </message>
    <message>
        <source>%1 features have no place on their sequence and are left out of GFF3</source>
        <translation>%1 özelliğin dizisinde yeri yok; GFF3&apos;e yazılmadı</translation>
    </message>
    <message>
        <source>PAF cannot cross the origin, so a hit that does ends past its target&apos;s length</source>
        <translation>PAF başlangıç noktasını geçemez; geçen bir bulgu hedefinin uzunluğundan sonra biter</translation>
    </message>
    <message>
        <source>SAM and BAM hold only nucleotides; write protein hits as paf, gff3 or tsv</source>
        <translation>SAM ve BAM yalnızca nükleotit tutar; protein bulgularını paf, gff3 veya tsv olarak yazın</translation>
    </message>
    <message>
        <source>SAM limits the names of targets, so &apos;%1&apos; is written as &apos;%2&apos;, and others likewise</source>
        <translation>SAM hedef adlarını kısıtlar; bu yüzden &apos;%1&apos;, &apos;%2&apos; olarak yazıldı, diğerleri de öyle</translation>
    </message>
    <message>
        <source>BAM cannot hold a target of %1 bases; use --format sam</source>
        <translation>BAM %1 bazlık bir hedefi tutamaz; --format sam kullanın</translation>
    </message>
    <message>
        <source>cannot write to %1: %2; check the folder, its permissions and the free space</source>
        <translation>%1 yazılamıyor: %2; klasörü, izinlerini ve boş alanı denetleyin</translation>
    </message>
    <message>
        <source>Measure devices</source>
        <translation>Aygıtları ölç</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>Aygıtları listele</translation>
    </message>
    <message>
        <source>The speeds are saved in %1, for --backend auto.</source>
        <translation>Hızlar, --backend auto için %1 dosyasına kaydedildi.</translation>
    </message>
    <message>
        <source>List the CPU&apos;s instruction sets and the GPUs, and why any cannot be used</source>
        <translation>CPU komut kümelerini ve GPU&apos;ları, kullanılamayanların nedenleriyle listele</translation>
    </message>
    <message>
        <source>Measure each one&apos;s speed and transfers, check its results, and save the speeds for --backend auto</source>
        <translation>Her birinin hızını ve aktarımlarını ölç, sonuçlarını denetle ve hızları --backend auto için kaydet</translation>
    </message>
    <message>
        <source>there is no built-in matrix &apos;%1&apos;; `seqtrawl matrices` lists them</source>
        <translation>&apos;%1&apos; adlı yerleşik matris yok; `seqtrawl matrices` hepsini listeler</translation>
    </message>
    <message>
        <source>List matrices</source>
        <translation>Matrisleri listele</translation>
    </message>
    <message>
        <source>List the built-in scoring matrices, or print one</source>
        <translation>Yerleşik puanlama matrislerini listele veya birini yazdır</translation>
    </message>
    <message>
        <source>The matrix to print</source>
        <translation>Yazdırılacak matris</translation>
    </message>
    <message>
        <source>the speeds cannot be saved in %1; check that its folder can be written</source>
        <translation>hızlar %1 dosyasına kaydedilemiyor; klasörünün yazılabilir olduğunu denetleyin</translation>
    </message>
    <message>
        <source>%1 holds no records; check that it was saved or downloaded whole</source>
        <translation>%1 kayıt içermiyor; eksiksiz kaydedildiğini veya indirildiğini denetleyin</translation>
    </message>
    <message>
        <source>List records</source>
        <translation>Kayıtları listele</translation>
    </message>
    <message>
        <source>Convert records</source>
        <translation>Kayıtları dönüştür</translation>
    </message>
    <message>
        <source>A file of sequences or annotations, plain or gzip; - is standard input</source>
        <translation>Düz veya gzip bir dizi ya da açıklama dosyası; - standart girdidir</translation>
    </message>
    <message>
        <source>List each record&apos;s name, length, alphabet, topology and number of features</source>
        <translation>Her kaydın adını, uzunluğunu, alfabesini, topolojisini ve özellik sayısını listele</translation>
    </message>
    <message>
        <source>Write sequences and their features as FASTA, GenBank, GFF3 or BED</source>
        <translation>Dizileri ve özelliklerini FASTA, GenBank, GFF3 veya BED olarak yaz</translation>
    </message>
    <message>
        <source>Reward for a matching letter. For protein it replaces the matrix</source>
        <translation>Eşleşen harfin ödülü. Proteinde matrisin yerini alır</translation>
    </message>
    <message>
        <source>Penalty for a mismatch, as a positive number</source>
        <translation>Uyumsuzluk cezası, pozitif bir sayı olarak</translation>
    </message>
    <message>
        <source>A gap of k residues costs this + k x --gap-extend</source>
        <translation>k kalıntılık bir boşluğun bedeli bu değer + k x --gap-extend olur</translation>
    </message>
    <message>
        <source>Penalty for each residue of a gap</source>
        <translation>Boşluğun her kalıntısı için ceza</translation>
    </message>
    <message>
        <source>A name from `seqtrawl matrices`, or a file in NCBI&apos;s format. For protein the default is blosum62</source>
        <translation>`seqtrawl matrices` listesinden bir ad veya NCBI biçiminde bir dosya. Proteinde varsayılan blosum62&apos;dir</translation>
    </message>
    <message>
        <source>Keep hits with this percentage of the pattern&apos;s best possible score</source>
        <translation>Örüntünün olası en yüksek puanının bu yüzdesine ulaşan bulguları tut</translation>
    </message>
    <message>
        <source>Keep hits with this score</source>
        <translation>Bu puana ulaşan bulguları tut</translation>
    </message>
    <message>
        <source>Align any part of the pattern, or the whole of it</source>
        <translation>Örüntünün herhangi bir kısmını veya tamamını hizala</translation>
    </message>
    <message>
        <source>Keep sites where the whole pattern has at most N mismatches and no gap</source>
        <translation>Örüntünün tamamının en çok N uyumsuzlukla ve boşluksuz eşleştiği bölgeleri tut</translation>
    </message>
    <message>
        <source>Keep sites within N mismatches, insertions and deletions of the whole pattern</source>
        <translation>Örüntünün tamamından en çok N uyumsuzluk, ekleme ve silme uzaklıktaki bölgeleri tut</translation>
    </message>
    <message>
        <source>Keep only hits whose last N pattern letters all match, such as a PAM</source>
        <translation>Yalnızca örüntünün son N harfi, örneğin bir PAM, tam eşleşen bulguları tut</translation>
    </message>
    <message>
        <source>Keep only hits whose first N pattern letters all match</source>
        <translation>Yalnızca örüntünün ilk N harfi tam eşleşen bulguları tut</translation>
    </message>
    <message>
        <source>Keep each pattern&apos;s N best hits. Without a threshold, however low they score</source>
        <translation>Her örüntünün en iyi N bulgusunu tut. Eşik yoksa, puanları ne kadar düşük olursa olsun</translation>
    </message>
    <message>
        <source>Drop a hit that overlaps a better one, or that has the same start, or drop none, which is the default with --max-mismatches</source>
        <translation>Daha iyisiyle örtüşen veya aynı yerde başlayan bulguyu at ya da hiçbirini atma; sonuncusu --max-mismatches ile varsayılandır</translation>
    </message>
    <message>
        <source>Skip the backtrace, and print . from matches to cigar</source>
        <translation>Geri izlemeyi atla ve matches ile cigar arasındaki sütunlara . yaz</translation>
    </message>
    <message>
        <source>The strands to search</source>
        <translation>Aranacak iplikler</translation>
    </message>
    <message>
        <source>Search for a protein in three frames of each strand</source>
        <translation>Bir proteini her ipliğin üç çerçevesinde ara</translation>
    </message>
    <message>
        <source>NCBI&apos;s number of the genetic code for --translate</source>
        <translation>--translate için genetik kodun NCBI numarası</translation>
    </message>
    <message>
        <source>Treat every record as circular, whatever its file says</source>
        <translation>Dosyası ne derse desin her kaydı halkasal say</translation>
    </message>
    <message>
        <source>Treat every record as linear</source>
        <translation>Her kaydı doğrusal say</translation>
    </message>
    <message>
        <source>Search only this stretch, counted from 1</source>
        <translation>Yalnızca bu kesimde ara; sayım 1&apos;den başlar</translation>
    </message>
    <message>
        <source>Print a row for each pattern: its best score, and its sites by number of differences</source>
        <translation>Her örüntü için bir satır yaz: en iyi puanı ve fark sayısına göre bölgeleri</translation>
    </message>
    <message>
        <source>Take the patterns two by two as primers, and print their products</source>
        <translation>Örüntüleri ikişer ikişer primer olarak al ve ürünlerini yaz</translation>
    </message>
    <message>
        <source>The largest product for --pairs</source>
        <translation>--pairs için en büyük ürün</translation>
    </message>
    <message>
        <source>What computes the scores. auto takes a GPU when the job repays its start-up</source>
        <translation>Puanları neyin hesaplayacağı. auto, iş başlatmaya değiyorsa GPU kullanır</translation>
    </message>
    <message>
        <source>The GPUs to use, by their numbers in `seqtrawl devices`</source>
        <translation>Kullanılacak GPU&apos;lar, `seqtrawl devices` numaralarıyla</translation>
    </message>
    <message>
        <source>The threads to use. The default is one for each core</source>
        <translation>Kullanılacak iş parçacığı sayısı. Varsayılan, her çekirdeğe birdir</translation>
    </message>
    <message>
        <source>The most residues that one part of a target owns</source>
        <translation>Hedefin bir parçasına düşen en çok kalıntı</translation>
    </message>
    <message>
        <source>The most RAM for the whole process, such as 512M. The default is what is free</source>
        <translation>Tüm süreç için en çok RAM, örneğin 512M. Varsayılan, boş olan kadardır</translation>
    </message>
    <message>
        <source>The most memory to allocate on each GPU. The default is what is free</source>
        <translation>Her GPU&apos;da ayrılacak en çok bellek. Varsayılan, boş olan kadardır</translation>
    </message>
    <message>
        <source>Score every position, also where no hit can be</source>
        <translation>Bulgu olamayacak yerler dahil her konumu puanla</translation>
    </message>
    <message>
        <source>Print the time of each stage, the speed and the memory used, on standard error</source>
        <translation>Her aşamanın süresini, hızı ve kullanılan belleği standart hataya yaz</translation>
    </message>
    <message>
        <source>--region cannot be &apos;%1&apos;; give NAME:FROM-TO, counted from 1, such as chr1:1,000-2,000</source>
        <translation>--region &apos;%1&apos; olamaz; 1&apos;den sayarak AD:BAŞ-SON verin, örneğin chr1:1,000-2,000</translation>
    </message>
    <message>
        <source>--device cannot be &apos;%1&apos;; give numbers from `seqtrawl devices`, such as 0 or 0,1, or all</source>
        <translation>--device &apos;%1&apos; olamaz; `seqtrawl devices` numaralarını, örneğin 0 veya 0,1, ya da all verin</translation>
    </message>
    <message>
        <source>each prints a table of its own</source>
        <translation>her biri kendi tablosunu yazar</translation>
    </message>
    <message>
        <source>differences are counted in the alignments</source>
        <translation>farklar hizalamalarda sayılır</translation>
    </message>
    <message>
        <source>primers are nucleotides</source>
        <translation>primerler nükleotittir</translation>
    </message>
    <message>
        <source>--pairs needs both strands; leave out --strand</source>
        <translation>--pairs iki ipliği de gerektirir; --strand seçeneğini kaldırın</translation>
    </message>
    <message>
        <source>--max-product has no use without --pairs; add that, or leave it out</source>
        <translation>--max-product, --pairs olmadan işe yaramaz; onu ekleyin veya bunu kaldırın</translation>
    </message>
    <message>
        <source>--translate needs nucleotide targets, but --alphabet says that they are protein; leave one out</source>
        <translation>--translate nükleotit hedefler ister, ancak --alphabet protein olduklarını söylüyor; birini kaldırın</translation>
    </message>
    <message>
        <source>give one threshold</source>
        <translation>tek bir eşik verin</translation>
    </message>
    <message>
        <source>differences are counted, not scored</source>
        <translation>farklar puanlanmaz, sayılır</translation>
    </message>
    <message>
        <source>differences are counted over the whole pattern</source>
        <translation>farklar örüntünün tamamında sayılır</translation>
    </message>
    <message>
        <source>give one of them</source>
        <translation>birini verin</translation>
    </message>
    <message>
        <source>the matrix gives the score of every pair</source>
        <translation>her çiftin puanını matris verir</translation>
    </message>
    <message>
        <source>--genetic-code has no use without --translate; add that, or leave it out</source>
        <translation>--genetic-code, --translate olmadan işe yaramaz; onu ekleyin veya bunu kaldırın</translation>
    </message>
    <message>
        <source>--device chooses a GPU, but --backend %1 uses none; leave one out</source>
        <translation>--device bir GPU seçer, ancak --backend %1 GPU kullanmaz; birini kaldırın</translation>
    </message>
    <message>
        <source>--matrix &apos;%1&apos; is no built-in matrix and no readable file; `seqtrawl matrices` lists the names</source>
        <translation>--matrix &apos;%1&apos; ne yerleşik bir matris ne de okunabilir bir dosya; `seqtrawl matrices` adları listeler</translation>
    </message>
    <message>
        <source>%1 is over 1 MiB, too large for a matrix; check the file&apos;s name</source>
        <translation>%1 1 MiB&apos;den büyük, bir matris için fazla; dosya adını denetleyin</translation>
    </message>
    <message>
        <source>about %1, of up to %2 letters</source>
        <translation>yaklaşık %1, en çok %2 harflik</translation>
    </message>
    <message>
        <source>of up to %1 letters</source>
        <translation>en çok %1 harflik</translation>
    </message>
    <message>
        <source>%1 letters</source>
        <translation>%1 harf</translation>
    </message>
    <message>
        <source>back end: %1 (%2), %3 threads</source>
        <translation>arka uç: %1 (%2), %3 iş parçacığı</translation>
    </message>
    <message>
        <source>pruning: %1; given up for %2</source>
        <translation>budama: %1; %2 için bırakıldı</translation>
    </message>
    <message>
        <source>searched: %1 letters in %2 parts and %3 batches, in %4 s</source>
        <translation>aranan: %2 parça ve %3 partide %1 harf, %4 sn içinde</translation>
    </message>
    <message>
        <source>seconds, summed over threads: start %1, read %2, encode %3, prune %4, scan %5, resolve %6, trace %7, write %8</source>
        <translation>saniye, iş parçacıklarının toplamı: başlatma %1, okuma %2, kodlama %3, budama %4, tarama %5, çözme %6, izleme %7, yazma %8</translation>
    </message>
    <message>
        <source>GCUPS: %1 scored; a full scan in the same time would need %2</source>
        <translation>GCUPS: %1 puanlandı; aynı sürede tam tarama %2 gerektirirdi</translation>
    </message>
    <message>
        <source>hits: %1, of which %2 were traced on the device</source>
        <translation>bulgu: %1; bunların %2 tanesi aygıtta izlendi</translation>
    </message>
    <message>
        <source>RAM: %1 estimated, %2 used</source>
        <translation>RAM: tahmin %1, kullanılan %2</translation>
    </message>
    <message>
        <source>GPU memory: %1 estimated, %2 used</source>
        <translation>GPU belleği: tahmin %1, kullanılan %2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>--pairs takes the patterns two by two, but there are %1; add the missing primer</source>
        <translation>--pairs örüntüleri ikişer alır, ancak %1 tane var; eksik primeri ekleyin</translation>
    </message>
    <message>
        <source>--pairs needs nucleotide targets, but these are protein; leave it out</source>
        <translation>--pairs nükleotit hedefler ister, ancak bunlar protein; seçeneği kaldırın</translation>
    </message>
    <message>
        <source>Looking for %1.</source>
        <translation>Aranan: %1.</translation>
    </message>
    <message>
        <source>No hit. Try --top 5 for the best matches, a lower --min-percent, or --max-mismatches.</source>
        <translation>Bulgu yok. En iyi eşleşmeler için --top 5, daha düşük bir --min-percent veya --max-mismatches deneyin.</translation>
    </message>
    <message>
        <source>Hits found: %1.</source>
        <translation>Bulgu sayısı: %1.</translation>
    </message>
    <message>
        <source>Hits found: %1. Overlapping ones dropped: %2.</source>
        <translation>Bulgu sayısı: %1. Örtüştüğü için atılan: %2.</translation>
    </message>
    <message>
        <source>Find every site where a pattern aligns well enough</source>
        <translation>Bir örüntünün yeterince iyi hizalandığı her bölgeyi bul</translation>
    </message>
    <message>
        <source>this processor does not have it</source>
        <translation>bu işlemcide yok</translation>
    </message>
    <message>
        <source>its compute capability is %1.%2, and 7.5 is needed</source>
        <translation>hesaplama yeteneği %1.%2, ancak 7.5 gerekli</translation>
    </message>
    <message>
        <source>there is no NVIDIA driver for CUDA %1</source>
        <translation>CUDA %1 için NVIDIA sürücüsü yok</translation>
    </message>
    <message>
        <source>no NVIDIA GPU was found (%1)</source>
        <translation>NVIDIA GPU bulunamadı (%1)</translation>
    </message>
    <message>
        <source>CUDA failed in %1: %2</source>
        <translation>CUDA, %1 içinde başarısız oldu: %2</translation>
    </message>
    <message>
        <source>OpenCL failed in %1: %2</source>
        <translation>OpenCL, %1 içinde başarısız oldu: %2</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>bellek yetersiz</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>hata %1</translation>
    </message>
    <message>
        <source>it has %1, and OpenCL 1.2 is needed</source>
        <translation>%1 destekliyor, ancak OpenCL 1.2 gerekli</translation>
    </message>
    <message>
        <source>its driver reports that it or its compiler is not available</source>
        <translation>sürücüsü, aygıtın veya derleyicisinin kullanılamadığını bildiriyor</translation>
    </message>
    <message>
        <source>it has less than 32 work-items or 32 KiB of local memory to a group</source>
        <translation>grup başına 32 iş öğesinden veya 32 KiB yerel bellekten azına sahip</translation>
    </message>
    <message>
        <source>no OpenCL driver is installed</source>
        <translation>OpenCL sürücüsü kurulu değil</translation>
    </message>
    <message>
        <source>the OpenCL driver cannot build the kernels: %1</source>
        <translation>OpenCL sürücüsü çekirdekleri derleyemiyor: %1</translation>
    </message>
    <message>
        <source>an annotation needs a start and an end, counted from 1, with the start first</source>
        <translation>bir açıklama, 1&apos;den sayılan ve başlangıcı önce gelen bir başlangıç ile bitiş gerektirir</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no annotation; give objects with a name, a start and an end</source>
        <translation>&apos;%1&apos; bir açıklama değil; name, start ve end içeren nesneler verin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sequence letter; remove it</source>
        <translation>&apos;%1&apos; bir dizi harfi değil; kaldırın</translation>
    </message>
    <message>
        <source>an array of %1 items is over the limit of 50,000,000</source>
        <translation>%1 öğelik bir dizilim 50,000,000 sınırını aşıyor</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sequence; make one with sequenceFromText()</source>
        <translation>&apos;%1&apos; bir dizi değil; sequenceFromText() ile oluşturun</translation>
    </message>
    <message>
        <source>an alignment is an array of rows, each with a name and equally many letters</source>
        <translation>bir hizalama, her birinin adı ve eşit sayıda harfi olan satırlardan oluşur</translation>
    </message>
    <message>
        <source>give search() either files or sequences, not both</source>
        <translation>search() işlevine ya dosya ya da dizi verin, ikisini birden değil</translation>
    </message>
    <message>
        <source>with these options the search gives no hits; run it from the command line</source>
        <translation>bu seçeneklerle arama bulgu vermez; komut satırından çalıştırın</translation>
    </message>
    <message>
        <source>%1 holds the targets&apos; letters, which a search of files does not keep; search what seqtrawl.read() gives</source>
        <translation>%1 hedeflerin harflerini içerir, dosya araması ise bunları saklamaz; seqtrawl.read() sonucunda arayın</translation>
    </message>
    <message>
        <source>%1 holds no records</source>
        <translation>%1 kayıt içermiyor</translation>
    </message>
    <message>
        <source>there are no objects of the type &apos;%1&apos;; give OT_SEQUENCE or OT_ANNOTATIONS</source>
        <translation>&apos;%1&apos; türünde nesne yok; OT_SEQUENCE veya OT_ANNOTATIONS verin</translation>
    </message>
    <message>
        <source>the document &apos;%1&apos; has no %2 called &apos;%3&apos;</source>
        <translation>&apos;%1&apos; belgesinde &apos;%3&apos; adlı bir %2 yok</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 sequences and %3 tables of annotations, but &apos;%4&apos; has %5 and %6</source>
        <translation>&apos;%1&apos; içinde %2 dizi ve %3 açıklama tablosu, &apos;%4&apos; içinde ise %5 ve %6 var</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no annotations, but the other document has</source>
        <translation>&apos;%1&apos; içinde açıklama yok, ancak diğer belgede var</translation>
    </message>
    <message>
        <source>table %1 has %2 annotations in &apos;%3&apos;, but %4 in &apos;%5&apos;</source>
        <translation>%1. tabloda &apos;%3&apos; içinde %2, &apos;%5&apos; içinde ise %4 açıklama var</translation>
    </message>
    <message>
        <source>table %1 has an annotation at %2 in &apos;%3&apos;, but not in &apos;%4&apos;</source>
        <translation>%1. tabloda %2 konumunda &apos;%3&apos; içinde bir açıklama var, &apos;%4&apos; içinde yok</translation>
    </message>
    <message>
        <source>the program did not start in %1: %2</source>
        <translation>program %1 içinde başlamadı: %2</translation>
    </message>
    <message>
        <source>the output lacks &apos;%1&apos;; it ends: %2</source>
        <translation>çıktıda &apos;%1&apos; yok; sonu şöyle: %2</translation>
    </message>
    <message>
        <source>the output holds &apos;%1&apos;; it ends: %2</source>
        <translation>çıktıda &apos;%1&apos; var; sonu şöyle: %2</translation>
    </message>
    <message>
        <source>the program crashed: %1</source>
        <translation>program çöktü: %1</translation>
    </message>
    <message>
        <source>the program failed with status %1: %2</source>
        <translation>program %1 durumuyla başarısız oldu: %2</translation>
    </message>
    <message>
        <source>it has no step, so it would test nothing</source>
        <translation>hiç adımı yok, bu yüzden hiçbir şeyi sınamaz</translation>
    </message>
    <message>
        <source>line %1: &lt;%2&gt; is an unknown tag</source>
        <translation>satır %1: &lt;%2&gt; bilinmeyen bir etiket</translation>
    </message>
    <message>
        <source>line %1, &lt;%2&gt;: %3</source>
        <translation>satır %1, &lt;%2&gt;: %3</translation>
    </message>
    <message>
        <source>run tests</source>
        <translation>testleri çalıştır</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>geçici klasör oluşturulamıyor: %1</translation>
    </message>
    <message>
        <source>timed out after %1 s</source>
        <translation>%1 sn sonra süre doldu</translation>
    </message>
    <message>
        <source>the suite excludes it</source>
        <translation>test takımı bunu dışlıyor</translation>
    </message>
    <message>
        <source>line %1: &lt;%2&gt; is an unknown tag in a suite</source>
        <translation>satır %1: &lt;%2&gt; test takımında bilinmeyen bir etiket</translation>
    </message>
    <message>
        <source>line %1: there is no folder %2</source>
        <translation>satır %1: %2 klasörü yok</translation>
    </message>
    <message>
        <source>line %1: tests cannot be in the format &apos;%2&apos;; give XML</source>
        <translation>satır %1: testler &apos;%2&apos; biçiminde olamaz; XML verin</translation>
    </message>
    <message>
        <source>it holds no test</source>
        <translation>test içermiyor</translation>
    </message>
    <message>
        <source>tags nest more than %1 deep</source>
        <translation>etiketler %1 düzeyden daha derin iç içe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 is no whole number</source>
        <translation>%2 içindeki &apos;%1&apos; bir tam sayı değil</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks the attribute %2</source>
        <translation>&lt;%1&gt; etiketinde %2 özniteliği eksik</translation>
    </message>
    <message>
        <source>no earlier step has the index &apos;%1&apos;</source>
        <translation>önceki hiçbir adımın dizini &apos;%1&apos; değil</translation>
    </message>
    <message>
        <source>the folder %1 holds no file to read; check it and the name filters</source>
        <translation>%1 klasöründe okunacak dosya yok; klasörü ve ad süzgeçlerini denetleyin</translation>
    </message>
    <message>
        <source>a message came without a sequence; check what the slot &apos;sequence&apos; is bound to</source>
        <translation>dizisiz bir ileti geldi; &apos;sequence&apos; yuvasının neye bağlı olduğunu denetleyin</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; give %2</source>
        <translation>Hatalı değer &apos;%1&apos;; %2 verin</translation>
    </message>
    <message>
        <source>workflow %1</source>
        <translation>iş akışı %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 yazıldı.</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; reaches beyond &apos;%2&apos;; check that both are of the same sequence</source>
        <translation>&apos;%1&apos; açıklaması &apos;%2&apos; dışına taşıyor; ikisinin aynı diziye ait olduğunu denetleyin</translation>
    </message>
    <message>
        <source>the workflow has no element; add some</source>
        <translation>iş akışında öğe yok; ekleyin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is kept, but has no effect</source>
        <translation>&apos;%1&apos; korunur, ancak etkisi yoktur</translation>
    </message>
    <message>
        <source>line %1 of the script: %2</source>
        <translation>betiğin %1. satırı: %2</translation>
    </message>
    <message>
        <source>%1 (use --%2 option)</source>
        <translation>%1 (--%2 seçeneğini kullanın)</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%2 içindeki %1: %3</translation>
    </message>
    <message>
        <source>there is no element &apos;%1&apos; in seqtrawl; remove or replace it</source>
        <translation>seqtrawl&apos;da &apos;%1&apos; öğesi yok; kaldırın veya değiştirin</translation>
    </message>
    <message>
        <source>%1 has no such attribute, so it is ignored</source>
        <translation>%1 öğesinde böyle bir öznitelik yok, yok sayıldı</translation>
    </message>
    <message>
        <source>it takes one value, not a list of files</source>
        <translation>dosya listesi değil, tek bir değer alır</translation>
    </message>
    <message>
        <source>the script is empty; write one</source>
        <translation>betik boş; bir betik yazın</translation>
    </message>
    <message>
        <source>Required parameter has no datasets specified: Input file(s)</source>
        <translation>Zorunlu parametre için veri kümesi belirtilmedi: girdi dosyaları</translation>
    </message>
    <message>
        <source>an entry names no file; write file:PATH or dir:PATH</source>
        <translation>bir girdi dosya belirtmiyor; file:PATH veya dir:PATH yazın</translation>
    </message>
    <message>
        <source>a flag is made of letters, digits and dashes; rename &apos;%1&apos;</source>
        <translation>bir bayrak harf, rakam ve tirelerden oluşur; &apos;%1&apos; adını değiştirin</translation>
    </message>
    <message>
        <source>the flag --%1 is taken; rename it</source>
        <translation>--%1 bayrağı kullanımda; adını değiştirin</translation>
    </message>
    <message>
        <source>%1 has no such attribute, so --%2 has no effect</source>
        <translation>%1 öğesinde böyle bir öznitelik yok, bu yüzden --%2 etkisizdir</translation>
    </message>
    <message>
        <source>%1 writes %2 too; give one of them another file</source>
        <translation>%1 de %2 dosyasına yazıyor; birine başka bir dosya verin</translation>
    </message>
    <message>
        <source>a sequence</source>
        <translation>bir dizi</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>açıklamalar</translation>
    </message>
    <message>
        <source>the hits of a search</source>
        <translation>bir aramanın bulguları</translation>
    </message>
    <message>
        <source>an alignment</source>
        <translation>bir hizalama</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>bir tablo</translation>
    </message>
    <message>
        <source>text</source>
        <translation>metin</translation>
    </message>
    <message>
        <source>it has no input &apos;%1&apos;; its inputs are %2</source>
        <translation>&apos;%1&apos; girişi yok; girişleri: %2</translation>
    </message>
    <message>
        <source>there is no element &apos;%1&apos;; check the spelling</source>
        <translation>&apos;%1&apos; öğesi yok; yazımı denetleyin</translation>
    </message>
    <message>
        <source>it has no output &apos;%1&apos;; check the link</source>
        <translation>&apos;%1&apos; çıkışı yok; bağlantıyı denetleyin</translation>
    </message>
    <message>
        <source>the link %1 makes a cycle; remove it</source>
        <translation>%1 bağlantısı döngü oluşturuyor; kaldırın</translation>
    </message>
    <message>
        <source>the link %1 is there twice; remove one</source>
        <translation>%1 bağlantısı iki kez var; birini kaldırın</translation>
    </message>
    <message>
        <source>it has no slot &apos;%1&apos;; its slots are %2</source>
        <translation>&apos;%1&apos; yuvası yok; yuvaları: %2</translation>
    </message>
    <message>
        <source>%1 is not upstream of %2; link them, or bind the slot to another element</source>
        <translation>%1, %2 öğesinden önce gelmiyor; onları bağlayın veya yuvayı başka bir öğeye bağlayın</translation>
    </message>
    <message>
        <source>it takes %1, but %2 holds %3</source>
        <translation>%1 alır, ancak %2 içinde %3 var</translation>
    </message>
    <message>
        <source>nothing is linked to its input &apos;%1&apos;; add a link</source>
        <translation>&apos;%1&apos; girişine bir şey bağlı değil; bağlantı ekleyin</translation>
    </message>
    <message>
        <source>this slot of its input &apos;%1&apos; needs %2; bind it to an element that sends that</source>
        <translation>&apos;%1&apos; girişinin bu yuvası %2 gerektirir; bunu gönderen bir öğeye bağlayın</translation>
    </message>
    <message>
        <source>its output is not linked, so its results are lost</source>
        <translation>çıkışı bağlı değil, bu yüzden sonuçları kaybolur</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; is no hit of a search, or a script has moved it; write it as an annotation</source>
        <translation>&apos;%1&apos; açıklaması bir arama bulgusu değil veya bir betik onu taşımış; açıklama olarak yazın</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Betik</translation>
    </message>
    <message>
        <source>Runs JavaScript on each message. It reads in_sequence or in_annotations, and sets out_sequence or out_annotations; null drops the message.</source>
        <translation>Her iletide JavaScript çalıştırır. in_sequence veya in_annotations okur, out_sequence veya out_annotations atar; null iletiyi düşürür.</translation>
    </message>
    <message>
        <source>the JavaScript to run</source>
        <translation>çalıştırılacak JavaScript</translation>
    </message>
    <message>
        <source>the variable %1 of the script</source>
        <translation>betiğin %1 değişkeni</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; give a number</source>
        <translation>Hatalı değer &apos;%1&apos;; bir sayı verin</translation>
    </message>
    <message>
        <source>%1, line %2: a slot cannot be &apos;%3&apos;; give seq, ann_table, malignment or string</source>
        <translation>%1, satır %2: bir yuva &apos;%3&apos; olamaz; seq, ann_table, malignment veya string verin</translation>
    </message>
    <message>
        <source>%1, line %2: this declares no script element (%3); only .usa files can be included</source>
        <translation>%1, satır %2: bu bir betik öğesi bildirmiyor (%3); yalnızca .usa dosyaları eklenebilir</translation>
    </message>
    <message>
        <source>%1 includes itself, so the include is recursive; remove it</source>
        <translation>%1 kendini içeriyor, yani ekleme özyinelemeli; kaldırın</translation>
    </message>
    <message>
        <source>%1 is a workflow, and only .usa files can be included; copy its elements into this one</source>
        <translation>%1 bir iş akışı ve yalnızca .usa dosyaları eklenebilir; öğelerini buraya kopyalayın</translation>
    </message>
    <message>
        <source>a workflow cannot pass on results of this kind; run the task from the command line</source>
        <translation>bir iş akışı bu tür sonuçları iletemez; görevi komut satırından çalıştırın</translation>
    </message>
    <message>
        <source>with these options the task gives no hits; run it from the command line</source>
        <translation>bu seçeneklerle görev bulgu vermez; komut satırından çalıştırın</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>Görev: %1</translation>
    </message>
    <message>
        <source>cannot read %1: there is no such file; check its name</source>
        <translation>%1 okunamıyor: böyle bir dosya yok; adını denetleyin</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 okunamıyor: %2</translation>
    </message>
    <message>
        <source>%1 is over the limit of 1 MiB; check that it is the right file</source>
        <translation>%1 1 MiB sınırını aşıyor; doğru dosya olduğunu denetleyin</translation>
    </message>
    <message>
        <source>write an include as: include &quot;FILE&quot; as &quot;TYPE&quot;</source>
        <translation>eklemeyi şöyle yazın: include &quot;FILE&quot; as &quot;TYPE&quot;</translation>
    </message>
    <message>
        <source>`workflow NAME {` is missing here</source>
        <translation>burada `workflow NAME {` eksik</translation>
    </message>
    <message>
        <source>text follows the workflow&apos;s last }; check the braces</source>
        <translation>iş akışının son } işaretinden sonra metin var; ayraçları denetleyin</translation>
    </message>
    <message>
        <source>a workflow may have up to %1 entries of this kind; split it</source>
        <translation>bir iş akışında bu türden en çok %1 girdi olabilir; bölün</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form %2</source>
        <translation>&apos;%1&apos;, %2 biçiminde değil</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; has a dot; rename the element</source>
        <translation>&apos;%1&apos; kimliğinde nokta var; öğeyi yeniden adlandırın</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is taken, on line %2; rename one of the elements</source>
        <translation>&apos;%1&apos; kimliği %2. satırda kullanılmış; öğelerden birini yeniden adlandırın</translation>
    </message>
    <message>
        <source>the element &apos;%1&apos; has no %2; add %2:...</source>
        <translation>&apos;%1&apos; öğesinde %2 yok; %2:... ekleyin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no alias; add alias:FLAG</source>
        <translation>&apos;%1&apos; için takma ad yok; alias:FLAG ekleyin</translation>
    </message>
    <message>
        <source>%1 is not text; check that it is a .uwl file</source>
        <translation>%1 metin değil; bir .uwl dosyası olduğunu denetleyin</translation>
    </message>
    <message>
        <source>%1, line 1: a workflow starts with #@UGENE_WORKFLOW; check that this is a .uwl file</source>
        <translation>%1, satır 1: bir iş akışı #@UGENE_WORKFLOW ile başlar; bir .uwl dosyası olduğunu denetleyin</translation>
    </message>
    <message>
        <source>a quotation mark is never closed; add the second one</source>
        <translation>bir tırnak işareti kapatılmamış; ikincisini ekleyin</translation>
    </message>
    <message>
        <source>blocks nest more than %1 deep; check the braces</source>
        <translation>bloklar %1 düzeyden daha derin iç içe; ayraçları denetleyin</translation>
    </message>
    <message>
        <source>this { is never closed; add its }</source>
        <translation>bu { kapatılmamış; } ekleyin</translation>
    </message>
    <message>
        <source>a { is missing here</source>
        <translation>burada bir { eksik</translation>
    </message>
    <message>
        <source>a name is missing before &apos;%1&apos;; write name:value, with the value in quotes if it holds spaces or punctuation</source>
        <translation>&apos;%1&apos; öncesinde ad eksik; ad:değer yazın, değer boşluk veya noktalama içeriyorsa tırnağa alın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands alone; write name:value, with the value in quotes if it holds spaces or punctuation</source>
        <translation>&apos;%1&apos; tek başına duruyor; ad:değer yazın, değer boşluk veya noktalama içeriyorsa tırnağa alın</translation>
    </message>
    <message>
        <source>the braces in %1 of %2 do not pair up, so the file could not be read again; mend the script</source>
        <translation>%2 öğesinin %1 alanındaki ayraçlar eşleşmiyor, dosya yeniden okunamazdı; betiği düzeltin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a protein, and this needs nucleotides; check the input</source>
        <translation>&apos;%1&apos; bir protein, burada ise nükleotit gerekir; girdiyi denetleyin</translation>
    </message>
    <message>
        <source>%1 has no element &apos;%2&apos;; check the spelling</source>
        <translation>%1 içinde &apos;%2&apos; öğesi yok; yazımı denetleyin</translation>
    </message>
    <message>
        <source>there is no name to filter by; give some, or a file of them</source>
        <translation>süzülecek ad yok; ad ya da bir ad dosyası verin</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; is no hit of a search; bind the slot to hits alone</source>
        <translation>&apos;%1&apos; açıklaması bir arama bulgusu değil; yuvayı yalnızca bulgulara bağlayın</translation>
    </message>
    <message>
        <source>this filter needs alignments; switch off no-alignment in the search</source>
        <translation>bu süzgeç hizalama gerektirir; aramada no-alignment seçeneğini kapatın</translation>
    </message>
    <message>
        <source>Filter hits</source>
        <translation>Bulguları süz</translation>
    </message>
    <message>
        <source>Keeps the hits that meet all the limits given.</source>
        <translation>Verilen tüm sınırlara uyan bulguları tutar.</translation>
    </message>
    <message>
        <source>the least score</source>
        <translation>en düşük puan</translation>
    </message>
    <message>
        <source>the least percentage of columns that match</source>
        <translation>eşleşen sütunların en düşük yüzdesi</translation>
    </message>
    <message>
        <source>the most mismatches</source>
        <translation>en çok uyumsuzluk</translation>
    </message>
    <message>
        <source>the most residues in gaps</source>
        <translation>boşluklardaki en çok kalıntı</translation>
    </message>
    <message>
        <source>the most pattern letters outside the alignment</source>
        <translation>hizalama dışında kalan en çok örüntü harfi</translation>
    </message>
    <message>
        <source>the strands to keep</source>
        <translation>tutulacak iplikler</translation>
    </message>
    <message>
        <source>keep only the hits of these patterns, separated by spaces</source>
        <translation>yalnızca boşlukla ayrılmış bu örüntülerin bulgularını tut</translation>
    </message>
    <message>
        <source>then keep this many of each sequence&apos;s hits, by score</source>
        <translation>sonra her dizinin puana göre bu kadar bulgusunu tut</translation>
    </message>
    <message>
        <source>Filter annotations</source>
        <translation>Açıklamaları süz</translation>
    </message>
    <message>
        <source>Keeps or drops annotations by their names.</source>
        <translation>Açıklamaları adlarına göre tutar veya atar.</translation>
    </message>
    <message>
        <source>names, separated by spaces</source>
        <translation>boşlukla ayrılmış adlar</translation>
    </message>
    <message>
        <source>a file of further names</source>
        <translation>başka adlar içeren bir dosya</translation>
    </message>
    <message>
        <source>keep those names; otherwise they are dropped</source>
        <translation>bu adları tut; aksi hâlde atılırlar</translation>
    </message>
    <message>
        <source>output is not compressed, so %1 would be misnamed; choose another name</source>
        <translation>çıktı sıkıştırılmaz, bu yüzden %1 adı yanıltıcı olur; başka bir ad seçin</translation>
    </message>
    <message>
        <source>%1 is also an input, which would be lost; choose another name</source>
        <translation>%1 aynı zamanda bir girdi ve kaybolurdu; başka bir ad seçin</translation>
    </message>
    <message>
        <source>%1 cannot be appended to, since its header comes first; choose another mode</source>
        <translation>başlığı en başta olduğundan %1 sonuna eklenemez; başka bir kip seçin</translation>
    </message>
    <message>
        <source>cannot keep the old %1 as %2: %3</source>
        <translation>eski %1, %2 olarak saklanamıyor: %3</translation>
    </message>
    <message>
        <source>by default what the extension of url-out says</source>
        <translation>varsayılan olarak url-out uzantısının belirttiği</translation>
    </message>
    <message>
        <source>the file&apos;s format</source>
        <translation>dosyanın biçimi</translation>
    </message>
    <message>
        <source>the file to write; by default one named after each input file</source>
        <translation>yazılacak dosya; varsayılan olarak her girdi dosyasına göre adlandırılır</translation>
    </message>
    <message>
        <source>added to a name that is made from an input file&apos;s</source>
        <translation>girdi dosyasının adından türetilen ada eklenir</translation>
    </message>
    <message>
        <source>if the file exists, 4 keeps it under another name, 0 or 1 overwrites it, and 2 appends</source>
        <translation>dosya varsa 4 onu başka adla saklar, 0 veya 1 üzerine yazar, 2 sonuna ekler</translation>
    </message>
    <message>
        <source>Incorrect value of a letter: %1</source>
        <translation>Hatalı harf değeri: %1</translation>
    </message>
    <message>
        <source>Read sequences</source>
        <translation>Dizileri oku</translation>
    </message>
    <message>
        <source>Reads files or folders in any sequence format, and sends a message for each record.</source>
        <translation>Herhangi bir dizi biçimindeki dosya veya klasörleri okur ve her kayıt için bir ileti gönderir.</translation>
    </message>
    <message>
        <source>the files and folders to read</source>
        <translation>okunacak dosya ve klasörler</translation>
    </message>
    <message>
        <source>0 sends each record, and 1 merges the records of a file</source>
        <translation>0 her kaydı gönderir, 1 bir dosyanın kayıtlarını birleştirir</translation>
    </message>
    <message>
        <source>the N or X letters between merged records</source>
        <translation>birleştirilen kayıtlar arasındaki N veya X harfleri</translation>
    </message>
    <message>
        <source>the most records to take from a file; 0 takes all</source>
        <translation>bir dosyadan alınacak en çok kayıt; 0 tümünü alır</translation>
    </message>
    <message>
        <source>take only the records of this name</source>
        <translation>yalnızca bu addaki kayıtları al</translation>
    </message>
    <message>
        <source>by default the format and the letters decide</source>
        <translation>varsayılan olarak biçim ve harfler belirler</translation>
    </message>
    <message>
        <source>Invalid value &apos;%1&apos;: seqtrawl has no such matrix; `seqtrawl matrices` lists the names</source>
        <translation>Geçersiz değer &apos;%1&apos;: seqtrawl&apos;da böyle bir matris yok; `seqtrawl matrices` adları listeler</translation>
    </message>
    <message>
        <source>the strands to search</source>
        <translation>aranacak iplikler</translation>
    </message>
    <message>
        <source>keep hits with this percentage of the pattern&apos;s best possible score</source>
        <translation>örüntünün olası en yüksek puanının bu yüzdesine ulaşan bulguları tut</translation>
    </message>
    <message>
        <source>search for a protein in three frames of each strand</source>
        <translation>bir proteini her ipliğin üç çerçevesinde ara</translation>
    </message>
    <message>
        <source>a name from `seqtrawl matrices`; Auto takes dna or blosum100</source>
        <translation>`seqtrawl matrices` listesinden bir ad; Auto, dna veya blosum100 kullanır</translation>
    </message>
    <message>
        <source>added once for each gap</source>
        <translation>her boşluk için bir kez eklenir</translation>
    </message>
    <message>
        <source>added for each residue of a gap</source>
        <translation>boşluğun her kalıntısı için eklenir</translation>
    </message>
    <message>
        <source>drop a hit that overlaps a better one, or that has the same start, or drop none</source>
        <translation>daha iyisiyle örtüşen veya aynı yerde başlayan bulguyu at ya da hiçbirini atma</translation>
    </message>
    <message>
        <source>name each hit after its pattern</source>
        <translation>her bulguyu örüntüsünün adıyla adlandır</translation>
    </message>
    <message>
        <source>the name of the hits otherwise</source>
        <translation>aksi hâlde bulguların adı</translation>
    </message>
    <message>
        <source>the qualifier that holds the pattern&apos;s name</source>
        <translation>örüntünün adını tutan niteleyici</translation>
    </message>
    <message>
        <source>a matrix in NCBI&apos;s format</source>
        <translation>NCBI biçiminde bir matris</translation>
    </message>
    <message>
        <source>there are two thresholds; keep one</source>
        <translation>iki eşik var; birini bırakın</translation>
    </message>
    <message>
        <source>matrix, matrix-file and scores by letter exclude one another; keep one</source>
        <translation>matrix, matrix-file ve harf puanları birbirini dışlar; birini bırakın</translation>
    </message>
    <message>
        <source>the matrix dna has no wildcards, so the degenerate letters of &apos;%1&apos; lower its score; set match to 5 for IUPAC matching</source>
        <translation>dna matrisinde joker yoktur, bu yüzden &apos;%1&apos; örüntüsünün dejenere harfleri puanını düşürür; IUPAC eşleşmesi için match değerini 5 yapın</translation>
    </message>
    <message>
        <source>Incorrect value of a pattern: %1</source>
        <translation>Hatalı örüntü değeri: %1</translation>
    </message>
    <message>
        <source>Smith-Waterman search</source>
        <translation>Smith-Waterman araması</translation>
    </message>
    <message>
        <source>Reads all patterns, then finds every site where one aligns well enough to a sequence.</source>
        <translation>Tüm örüntüleri okur, sonra birinin bir diziye yeterince iyi hizalandığı her bölgeyi bulur.</translation>
    </message>
    <message>
        <source>NCBI&apos;s translation table</source>
        <translation>NCBI çeviri tablosu</translation>
    </message>
    <message>
        <source>Extract annotated sequences</source>
        <translation>Açıklamalı dizileri çıkar</translation>
    </message>
    <message>
        <source>Sends the letters under each annotation or hit as a sequence of its own.</source>
        <translation>Her açıklama veya bulgunun altındaki harfleri ayrı bir dizi olarak gönderir.</translation>
    </message>
    <message>
        <source>read a minus-strand annotation along its own strand</source>
        <translation>eksi iplikteki açıklamayı kendi ipliği boyunca oku</translation>
    </message>
    <message>
        <source>translate the bases</source>
        <translation>bazları çevir</translation>
    </message>
    <message>
        <source>send each part of a joined annotation on its own</source>
        <translation>birleşik açıklamanın her parçasını ayrı gönder</translation>
    </message>
    <message>
        <source>add this many residues on the left</source>
        <translation>sola bu kadar kalıntı ekle</translation>
    </message>
    <message>
        <source>add this many residues on the right</source>
        <translation>sağa bu kadar kalıntı ekle</translation>
    </message>
    <message>
        <source>the N or X letters between joined parts</source>
        <translation>birleştirilen parçalar arasındaki N veya X harfleri</translation>
    </message>
    <message>
        <source>Reverse complement</source>
        <translation>Ters tümleyen</translation>
    </message>
    <message>
        <source>Reverses and complements each sequence.</source>
        <translation>Her diziyi ters çevirir ve tümleyenini alır.</translation>
    </message>
    <message>
        <source>nocompl only reverses, and norev only complements</source>
        <translation>nocompl yalnızca ters çevirir, norev yalnızca tümleyenini alır</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Translates each sequence, and sends a protein for each frame of the plus strand.</source>
        <translation>Her diziyi çevirir ve artı ipliğin her çerçevesi için bir protein gönderir.</translation>
    </message>
    <message>
        <source>the frames to translate</source>
        <translation>çevrilecek çerçeveler</translation>
    </message>
    <message>
        <source>take the genetic code that the record&apos;s features name, if any</source>
        <translation>varsa, kaydın özelliklerinin belirttiği genetik kodu kullan</translation>
    </message>
    <message>
        <source>tables with different columns cannot share a file; give each its own writer</source>
        <translation>sütunları farklı tablolar bir dosyayı paylaşamaz; her birine kendi yazıcısını verin</translation>
    </message>
    <message>
        <source>Write hits</source>
        <translation>Bulguları yaz</translation>
    </message>
    <message>
        <source>Writes hits in any format that a search can.</source>
        <translation>Bulguları, bir aramanın yazabildiği herhangi bir biçimde yazar.</translation>
    </message>
    <message>
        <source>in FASTA, add this many residues on each side of a hit</source>
        <translation>FASTA&apos;da bulgunun her iki yanına bu kadar kalıntı ekle</translation>
    </message>
    <message>
        <source>Write sequences</source>
        <translation>Dizileri yaz</translation>
    </message>
    <message>
        <source>Writes each sequence, with the annotations that are bound.</source>
        <translation>Her diziyi, bağlı açıklamalarıyla birlikte yazar.</translation>
    </message>
    <message>
        <source>write all to one file; otherwise each gets a numbered file</source>
        <translation>hepsini tek dosyaya yaz; aksi hâlde her biri numaralı bir dosya alır</translation>
    </message>
    <message>
        <source>in FASTA, cut each sequence into this many pieces</source>
        <translation>FASTA&apos;da her diziyi bu kadar parçaya böl</translation>
    </message>
    <message>
        <source>Write annotations</source>
        <translation>Açıklamaları yaz</translation>
    </message>
    <message>
        <source>Writes annotations or hits as features.</source>
        <translation>Açıklamaları veya bulguları özellik olarak yazar.</translation>
    </message>
    <message>
        <source>put the annotations of all sequences in one table</source>
        <translation>tüm dizilerin açıklamalarını tek tabloya koy</translation>
    </message>
    <message>
        <source>the name of that table</source>
        <translation>o tablonun adı</translation>
    </message>
    <message>
        <source>in CSV, what stands between cells</source>
        <translation>CSV&apos;de hücreler arasındaki ayırıcı</translation>
    </message>
    <message>
        <source>in CSV, start each row with the sequence&apos;s name</source>
        <translation>CSV&apos;de her satıra dizinin adıyla başla</translation>
    </message>
    <message>
        <source>Write alignments</source>
        <translation>Hizalamaları yaz</translation>
    </message>
    <message>
        <source>Write a table</source>
        <translation>Tablo yaz</translation>
    </message>
    <message>
        <source>Writes the table that a task gives.</source>
        <translation>Bir görevin verdiği tabloyu yazar.</translation>
    </message>
    <message>
        <source>the score %1 in subst_matrix is over the limit of 1,000,000</source>
        <translation>subst_matrix içindeki %1 puanı 1,000,000 sınırını aşıyor</translation>
    </message>
    <message>
        <source>subst_matrix has %1 scores, but the %2 letters of aphabet need %3</source>
        <translation>subst_matrix içinde %1 puan var, ancak aphabet içindeki %2 harf için %3 gerekir</translation>
    </message>
    <message>
        <source>start_pos and seq_len name no stretch of the %1 letters of seq</source>
        <translation>start_pos ve seq_len, seq içindeki %1 harfin bir kesimini belirtmiyor</translation>
    </message>
    <message>
        <source>strand cannot be &apos;%1&apos;; give direct or complement</source>
        <translation>strand &apos;%1&apos; olamaz; direct veya complement verin</translation>
    </message>
    <message>
        <source>the best score in &apos;%1&apos; is %2, not %3</source>
        <translation>&apos;%1&apos; içindeki en iyi puan %3 değil, %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>hiçbir şey</translation>
    </message>
    <message>
        <source>%1 hits were found and %2 expected; the first to differ is %3, in place of %4</source>
        <translation>%1 bulgu bulundu, %2 bekleniyordu; ilk fark %4 yerine %3</translation>
    </message>
    <message>
        <source>set any attribute of an element</source>
        <translation>bir öğenin herhangi bir özniteliğini ayarla</translation>
    </message>
    <message>
        <source>where relative paths lead; by default the current folder</source>
        <translation>göreli yolların başladığı yer; varsayılan olarak geçerli klasör</translation>
    </message>
    <message>
        <source>--set cannot be &apos;%1&apos;; give ID.ATTRIBUTE=VALUE</source>
        <translation>--set &apos;%1&apos; olamaz; ID.ATTRIBUTE=VALUE verin</translation>
    </message>
    <message>
        <source>no %1 was given; name its file</source>
        <translation>%1 verilmedi; dosyasını belirtin</translation>
    </message>
    <message>
        <source>--backend %1 cannot run: %2</source>
        <translation>--backend %1 çalışamıyor: %2</translation>
    </message>
    <message>
        <source>Run a workflow; with its file, --help lists its flags</source>
        <translation>Bir iş akışı çalıştır; dosyasıyla birlikte --help bayraklarını listeler</translation>
    </message>
    <message>
        <source>a .uwl file</source>
        <translation>bir .uwl dosyası</translation>
    </message>
    <message>
        <source>Search with the flags, defaults and GenBank output of UGENE&apos;s find-sw</source>
        <translation>UGENE&apos;in find-sw bayrakları, varsayılanları ve GenBank çıktısıyla ara</translation>
    </message>
    <message>
        <source>Run JavaScript that reads, searches, filters and writes</source>
        <translation>Okuyan, arayan, süzen ve yazan JavaScript çalıştır</translation>
    </message>
    <message>
        <source>a .js file</source>
        <translation>bir .js dosyası</translation>
    </message>
    <message>
        <source>the words of seqtrawl.args</source>
        <translation>seqtrawl.args sözcükleri</translation>
    </message>
    <message>
        <source>Run XML tests, with no display</source>
        <translation>XML testlerini ekransız çalıştır</translation>
    </message>
    <message>
        <source>a test, a folder of tests or a suite</source>
        <translation>bir test, test klasörü veya test takımı</translation>
    </message>
    <message>
        <source>the back end to test, in place of the suite&apos;s IMPL</source>
        <translation>takımın IMPL değeri yerine sınanacak arka uç</translation>
    </message>
    <message>
        <source>the seconds that a test may take, or 0 for no limit; by default the suite&apos;s, or else 600</source>
        <translation>bir testin sürebileceği saniye, sınırsız için 0; varsayılan olarak takımınki, yoksa 600</translation>
    </message>
    <message>
        <source>also write the results to this JUnit XML file</source>
        <translation>sonuçları bu JUnit XML dosyasına da yaz</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; a gap score is negative, such as -10</source>
        <translation>Hatalı değer &apos;%1&apos;; boşluk puanı -10 gibi negatiftir</translation>
    </message>
    <message>
        <source>one batch would need %1 on the GPU, over the limit of 4 GiB</source>
        <translation>bir parti GPU&apos;da %1 gerektirir; bu, 4 GiB sınırını aşar</translation>
    </message>
    <message>
        <source>its libraries cannot be loaded (%1)</source>
        <translation>kitaplıkları yüklenemiyor (%1)</translation>
    </message>
    <message>
        <source>this build has no CUDA (install the CUDA toolkit, put nvcc on the PATH and build again)</source>
        <translation>bu derlemede CUDA yok (CUDA araç takımını kurun, nvcc&apos;yi PATH&apos;e ekleyin ve yeniden derleyin)</translation>
    </message>
    <message>
        <source>this build has no OpenCL (install ocl-icd-opencl-dev and opencl-clhpp-headers, and build again)</source>
        <translation>bu derlemede OpenCL yok (ocl-icd-opencl-dev ve opencl-clhpp-headers paketlerini kurup yeniden derleyin)</translation>
    </message>
    <message>
        <source>a pattern is longer than the GPU&apos;s memory was planned for</source>
        <translation>bir örüntü, GPU belleğinin planlandığından daha uzun</translation>
    </message>
    <message>
        <source>the device has too little local memory for the scan</source>
        <translation>aygıtın yerel belleği tarama için yetersiz</translation>
    </message>
    <message>
        <source>%1, but pruning leaves it nothing to scan</source>
        <translation>%1, ancak budama ona tarayacak bir şey bırakmıyor</translation>
    </message>
    <message>
        <source>a row needs its letter and %1 scores, but this one has %2</source>
        <translation>bir satırda harfi ve %1 puan bulunmalı, ancak bunda %2 var</translation>
    </message>
    <message>
        <source>two references are called &apos;%1&apos;, so their reads could not be told apart; rename one</source>
        <translation>iki referansın adı &apos;%1&apos;, okumaları ayırt edilemezdi; birini yeniden adlandırın</translation>
    </message>
    <message>
        <source>the references hold no letters; check that their file is whole</source>
        <translation>referanslarda harf yok; dosyanın tam olduğunu denetleyin</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has over %2 letters, the most that assign takes; use `seqtrawl map` for long sequences</source>
        <translation>&apos;%1&apos;, assign sınırı olan %2 harfi aşıyor; uzun diziler için `seqtrawl map` kullanın</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has over %2 letters, the most that assign takes with scores this large; scale the scores down</source>
        <translation>&apos;%1&apos;, bu kadar büyük puanlarla assign sınırı olan %2 harfi aşıyor; puanları küçültün</translation>
    </message>
    <message>
        <source>this back end cannot assign reads</source>
        <translation>bu arka uç okuma atayamaz</translation>
    </message>
    <message>
        <source>no alignment has the score that the back end gave; try --backend cpu</source>
        <translation>hiçbir hizalama arka ucun verdiği puanı tutmuyor; --backend cpu deneyin</translation>
    </message>
    <message>
        <source>this job needs at least %1 of RAM, but the limit is %2; raise --memory, or use a smaller input</source>
        <translation>bu iş en az %1 RAM gerektiriyor, ama sınır %2; --memory değerini artırın veya daha küçük bir girdi kullanın</translation>
    </message>
    <message>
        <source>this job needs at least %1 of GPU memory, but the limit is %2; raise --gpu-memory, or use --backend cpu</source>
        <translation>bu iş en az %1 GPU belleği gerektiriyor, ama sınır %2; --gpu-memory değerini artırın veya --backend cpu kullanın</translation>
    </message>
    <message>
        <source>the %1 back end failed (%2); the job finishes on the CPU, with the same result</source>
        <translation>%1 arka ucu başarısız oldu (%2); iş CPU&apos;da aynı sonuçla tamamlanıyor</translation>
    </message>
    <message>
        <source>no file of reads was given; name one, or - for standard input</source>
        <translation>okuma dosyası verilmedi; bir dosya ya da standart girdi için - verin</translation>
    </message>
    <message>
        <source>no file of references was given; see --help</source>
        <translation>referans dosyası verilmedi; bkz. --help</translation>
    </message>
    <message>
        <source>Also write each reference&apos;s unique and fractional counts, as a table</source>
        <translation>Her referansın tekil ve kesirli sayımlarını da tablo olarak yaz</translation>
    </message>
    <message>
        <source>Also write the multiple alignment, as FASTA or, to a .aln file, as Clustal</source>
        <translation>Çoklu hizalamayı da FASTA olarak, .aln dosyasına ise Clustal olarak yaz</translation>
    </message>
    <message>
        <source>Also write the alignment graph, as GFA</source>
        <translation>Hizalama çizgesini de GFA olarak yaz</translation>
    </message>
    <message>
        <source>Also write how many reads agree with each letter, as a table</source>
        <translation>Her harfle kaç okumanın uyuştuğunu da tablo olarak yaz</translation>
    </message>
    <message>
        <source>output is not compressed, so %1 would be misnamed; leave out .gz, and run gzip afterwards</source>
        <translation>çıktı sıkıştırılmaz, %1 adı yanıltıcı olurdu; .gz ekini çıkarın ve sonra gzip çalıştırın</translation>
    </message>
    <message>
        <source>--%1 and --%2 would write to the same place; give each a file of its own</source>
        <translation>--%1 ve --%2 aynı yere yazardı; her birine ayrı dosya verin</translation>
    </message>
    <message>
        <source>%1 is also an input, which would be lost; give --%2 another name</source>
        <translation>%1 aynı zamanda bir girdi ve kaybolurdu; --%2 için başka bir ad verin</translation>
    </message>
    <message>
        <source>-a writes SAM or BAM, but the format is %1; leave one out</source>
        <translation>-a SAM veya BAM yazar, ama biçim %1; birini çıkarın</translation>
    </message>
    <message>
        <source>Align base by base and write SAM, or BAM if -o ends in .bam</source>
        <translation>Baz baz hizala ve SAM yaz; -o .bam ile bitiyorsa BAM yaz</translation>
    </message>
    <message>
        <source>placed reads</source>
        <translation>yerleştirilmiş okumalar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 bases here, but %3 above; keep each reference&apos;s reads in a file of their own</source>
        <translation>&apos;%1&apos; burada %2 baz, yukarıda ise %3; her referansın okumalarını ayrı dosyada tutun</translation>
    </message>
    <message>
        <source>%1 is PAF, which holds places of reads and no sequence; give the reads or their reference</source>
        <translation>%1 bir PAF dosyası: okumaların yerlerini içerir, dizi içermez; okumaları veya referanslarını verin</translation>
    </message>
    <message>
        <source>this PAF line is damaged or cut off; repair or remove it</source>
        <translation>bu PAF satırı bozuk veya kesik; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>the positions on this PAF line do not fit its lengths; repair or remove it</source>
        <translation>bu PAF satırındaki konumlar uzunluklara uymuyor; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>the CIGAR on this PAF line is damaged or cut off; repair or remove it</source>
        <translation>bu PAF satırındaki CIGAR bozuk veya kesik; onarın veya kaldırın</translation>
    </message>
    <message>
        <source>%1 is protein, and reads must be nucleotides; check the file&apos;s name</source>
        <translation>%1 protein, oysa okumalar nükleotit olmalı; dosyanın adını denetleyin</translation>
    </message>
    <message>
        <source>SAM limits the names of reads, so &apos;%1&apos; is written as &apos;%2&apos;, and others likewise</source>
        <translation>SAM okuma adlarını kısıtlar, bu yüzden &apos;%1&apos;, &apos;%2&apos; olarak yazılıyor; diğerleri de öyle</translation>
    </message>
    <message>
        <source>one SAM or BAM file cannot hold reads placed on different references; write them apart</source>
        <translation>tek bir SAM veya BAM dosyası farklı referanslara yerleştirilmiş okumaları tutamaz; ayrı yazın</translation>
    </message>
    <message>
        <source>SAM and BAM need alignments, which these reads lack; map them again with --cigar</source>
        <translation>SAM ve BAM hizalama gerektirir, bu okumalarda ise yok; --cigar ile yeniden haritalayın</translation>
    </message>
    <message>
        <source>Files of reads, or - for standard input</source>
        <translation>Okuma dosyaları ya da standart girdi için -</translation>
    </message>
    <message>
        <source>The short sequences that reads are assigned to, such as tRNA genes</source>
        <translation>Okumaların atandığı kısa diziler, örneğin tRNA genleri</translation>
    </message>
    <message>
        <source>Align the best parts of a read and a reference, or all of their overlap</source>
        <translation>Okuma ile referansın en iyi parçalarını ya da tüm örtüşmesini hizala</translation>
    </message>
    <message>
        <source>Reward for a matching base</source>
        <translation>Eşleşen bazın ödülü</translation>
    </message>
    <message>
        <source>The strands of the references that reads may come from</source>
        <translation>Okumaların gelebileceği referans iplikleri</translation>
    </message>
    <message>
        <source>Leave reads with a lower best score unassigned, like those with 0</source>
        <translation>En iyi puanı daha düşük olan okumaları, puanı 0 olanlar gibi atanmamış bırak</translation>
    </message>
    <message>
        <source>List only the first N ties of each read. All are still counted</source>
        <translation>Her okumanın yalnızca ilk N eşit yerini listele. Yine de hepsi sayılır</translation>
    </message>
    <message>
        <source>Assign reads</source>
        <translation>Okumaları ata</translation>
    </message>
    <message>
        <source>%1, with %2 distinct sequences</source>
        <translation>%1, farklı dizi sayısı %2</translation>
    </message>
    <message>
        <source>up to %1 reads</source>
        <translation>en çok %1 okuma</translation>
    </message>
    <message>
        <source>Reads: %1. Below half their best possible score: %2. Unassigned: %3.</source>
        <translation>Okuma: %1. Olası en iyi puanının yarısının altında: %2. Atanmamış: %3.</translation>
    </message>
    <message>
        <source>Most reads fit poorly. Trim their adapters, or try --strand both.</source>
        <translation>Okumaların çoğu kötü uyuyor. Adaptörlerini kırpın veya --strand both deneyin.</translation>
    </message>
    <message>
        <source>reads: %1 in %2 batches, in %3 s; aligned, as the others were identical: %4</source>
        <translation>okuma: %2 grupta %1, %3 sn içinde; diğerleri özdeş olduğundan hizalanan: %4</translation>
    </message>
    <message>
        <source>seconds, summed over threads: start %1, read %2, look up %3, score %4, find ends %5, trace %6, write %7</source>
        <translation>saniye, iş parçacıklarının toplamı: başlatma %1, okuma %2, arama %3, puanlama %4, uç bulma %5, izleme %6, yazma %7</translation>
    </message>
    <message>
        <source>GCUPS: %1 while scoring, and %2 over the whole run; cells computed: %3</source>
        <translation>GCUPS: puanlarken %1, tüm çalışmada %2; hesaplanan hücre: %3</translation>
    </message>
    <message>
        <source>alignments: %1; the device found the ends of %2, and traced the gaps of %3</source>
        <translation>hizalama: %1; aygıt %2 tanesinin uçlarını buldu, %3 tanesinin boşluklarını izledi</translation>
    </message>
    <message>
        <source>Align every read to every short reference, and list all that tie for the best</source>
        <translation>Her okumayı her kısa referansa hizala ve en iyide eşit olanların hepsini listele</translation>
    </message>
    <message>
        <source>A file of reads or hits that belong together, plain or gzip; - is standard input</source>
        <translation>Birbirine ait okuma veya bulguların dosyası, düz ya da gzip; - standart girdidir</translation>
    </message>
    <message>
        <source>Turn reads of the other strand to that of the group&apos;s first read</source>
        <translation>Öteki iplikten okumaları grubun ilk okumasının ipliğine çevir</translation>
    </message>
    <message>
        <source>Align each read from end to end, or only its best part</source>
        <translation>Her okumayı uçtan uca ya da yalnızca en iyi parçasını hizala</translation>
    </message>
    <message>
        <source>Reward for a matching letter</source>
        <translation>Eşleşen harfin ödülü</translation>
    </message>
    <message>
        <source>Score every cell, a band along the diagonal, or a band that follows the best scores</source>
        <translation>Her hücreyi, köşegen boyunca bir bandı ya da en iyi puanları izleyen bir bandı puanla</translation>
    </message>
    <message>
        <source>The memory reserved for an adaptive band, as a multiple of a static band&apos;s. A group that outgrows it is given more</source>
        <translation>Uyarlanır bant için ayrılan bellek, sabit bandınkinin katı olarak. Sığmayan gruba daha fazlası verilir</translation>
    </message>
    <message>
        <source>--band full has no width; leave out --band-width</source>
        <translation>--band full için genişlik olmaz; --band-width değerini çıkarın</translation>
    </message>
    <message>
        <source>--band-storage cannot be 0; give a factor such as 2</source>
        <translation>--band-storage 0 olamaz; 2 gibi bir çarpan verin</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsensüs</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>grup</translation>
    </message>
    <message>
        <source>groups: %1, with %2 reads and %3 letters</source>
        <translation>grup: %1; %2 okuma ve %3 harf</translation>
    </message>
    <message>
        <source>bands widened on the CPU: %1</source>
        <translation>CPU&apos;da genişletilen bant: %1</translation>
    </message>
    <message>
        <source>groups aligned on the GPU: %1, with %2 retries in more room; on the CPU: %3</source>
        <translation>GPU&apos;da hizalanan grup: %1, daha geniş yerde %2 yeniden denemeyle; CPU&apos;da: %3</translation>
    </message>
    <message>
        <source>Align each group of reads or hits, and give its consensus</source>
        <translation>Her okuma veya bulgu grubunu hizala ve konsensüsünü ver</translation>
    </message>
    <message>
        <source>Writes multiple alignments: a pattern with its hits, or the reads of a consensus.</source>
        <translation>Çoklu hizalamaları yazar: bulgularıyla bir örüntü ya da bir konsensüsün okumaları.</translation>
    </message>
    <message>
        <source>Write placed reads</source>
        <translation>Yerleştirilmiş okumaları yaz</translation>
    </message>
    <message>
        <source>Writes the reads that were mapped or assigned.</source>
        <translation>Haritalanan veya atanan okumaları yazar.</translation>
    </message>
    <message>
        <source>The genome or contigs to map to, plain or gzip</source>
        <translation>Üzerine haritalanacak genom veya kontigler, düz ya da gzip</translation>
    </message>
    <message>
        <source>A file of long reads or contigs, plain or gzip; - is standard input</source>
        <translation>Uzun okuma veya kontig dosyası, düz ya da gzip; - standart girdidir</translation>
    </message>
    <message>
        <source>What the reads are: Nanopore, PacBio CLR, PacBio HiFi, or contigs of a close relative</source>
        <translation>Okumaların türü: Nanopore, PacBio CLR, PacBio HiFi ya da yakın bir akrabanın kontigleri</translation>
    </message>
    <message>
        <source>Align base by base, which gives a CIGAR and exact ends. SAM and BAM always have it</source>
        <translation>Baz baz hizala; CIGAR ve kesin uçlar verir. SAM ve BAM&apos;de hep vardır</translation>
    </message>
    <message>
        <source>Map reads</source>
        <translation>Okumaları haritala</translation>
    </message>
    <message>
        <source>minimizers of %1 homopolymers, in windows of %2</source>
        <translation>%2 boyutlu pencerelerde %1 homopolimerlik minimizerler</translation>
    </message>
    <message>
        <source>minimizers of %1 bases, in windows of %2</source>
        <translation>%2 boyutlu pencerelerde %1 bazlık minimizerler</translation>
    </message>
    <message>
        <source>base by base</source>
        <translation>baz baz</translation>
    </message>
    <message>
        <source>none</source>
        <translation>yok</translation>
    </message>
    <message>
        <source>none of the %1 reads maps; check the reference and --preset</source>
        <translation>%1 okumanın hiçbiri haritalanmıyor; referansı ve --preset değerini denetleyin</translation>
    </message>
    <message>
        <source>reads: %1; mapped: %2; mapped nowhere: %3; empty: %4; only N: %5</source>
        <translation>okuma: %1; haritalanan: %2; haritalanmayan: %3; boş: %4; yalnızca N: %5</translation>
    </message>
    <message>
        <source>index: %1 bases, %2 minimizers, up to %3 places a seed, %4 s</source>
        <translation>dizin: %1 baz, %2 minimizer, tohum başına en çok %3 yer, %4 sn</translation>
    </message>
    <message>
        <source>seconds over all threads: seeding %1, chaining %2, backtracking %3, placing and aligning %4</source>
        <translation>tüm iş parçacıklarında saniye: tohumlama %1, zincirleme %2, geri izleme %3, yerleştirme ve hizalama %4</translation>
    </message>
    <message>
        <source>%1 bases and %2 anchors in %3 s</source>
        <translation>%3 sn içinde %1 baz ve %2 çapa</translation>
    </message>
    <message>
        <source>Place long reads or contigs on a reference</source>
        <translation>Uzun okumaları veya kontigleri bir referansa yerleştir</translation>
    </message>
    <message>
        <source>Print the plan, and stop</source>
        <translation>Planı yazdır ve dur</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>dosya boş</translation>
    </message>
    <message>
        <source>it was built for %1, and this is %2; build it again</source>
        <translation>%1 için derlenmiş, bu ise %2; yeniden derleyin</translation>
    </message>
    <message>
        <source>its root object lacks Q_INTERFACES(seqtrawl::Plugin)</source>
        <translation>kök nesnesinde Q_INTERFACES(seqtrawl::Plugin) yok</translation>
    </message>
    <message>
        <source>it threw an exception of an unknown type</source>
        <translation>bilinmeyen türde bir istisna fırlattı</translation>
    </message>
    <message>
        <source>a task cannot be called &apos;%1&apos;; use small letters, digits and dashes</source>
        <translation>bir görevin adı &apos;%1&apos; olamaz; küçük harf, rakam ve tire kullanın</translation>
    </message>
    <message>
        <source>scripts cannot run: %1; they need Qt Qml, which is Debian&apos;s libqt6qml6</source>
        <translation>betikler çalışamıyor: %1; Qt Qml gerekir, Debian&apos;da libqt6qml6</translation>
    </message>
    <message>
        <source>--shard cannot be &apos;%1&apos;; give K/N, such as 2/10, with K from 1 to N and N up to %2</source>
        <translation>--shard &apos;%1&apos; olamaz; 2/10 gibi K/N verin, K 1 ile N arasında, N en çok %2</translation>
    </message>
    <message>
        <source>%1 patterns are too few for %2 shards; make fewer</source>
        <translation>%1 örüntü %2 pay için çok az; payları azaltın</translation>
    </message>
    <message>
        <source>--shard reads its input twice, which %1 does not allow; give a file</source>
        <translation>--shard girdisini iki kez okur, %1 buna izin vermiyor; bir dosya verin</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the reads, and add to --counts what a merge needs</source>
        <translation>Okumaların N payından yalnızca K&apos;inciyi al ve birleştirme için gerekeni --counts dosyasına ekle</translation>
    </message>
    <message>
        <source>segments, by their anchors: %1</source>
        <translation>çapa sayısına göre bölütler: %1</translation>
    </message>
    <message>
        <source>anchors, by the predecessors in range: %1</source>
        <translation>erimdeki öncül sayısına göre çapalar: %1</translation>
    </message>
    <message>
        <source>%1 kernel: %2 anchors and %3 pairs in %4 s, %5 million pairs a second</source>
        <translation>%1 çekirdeği: %4 sn içinde %2 çapa ve %3 çift, saniyede %5 milyon çift</translation>
    </message>
    <message>
        <source>The band&apos;s width, until it loses the path. By default 32 to 256, by the read&apos;s length</source>
        <translation>Yolu kaybedene dek bandın genişliği. Varsayılan, okumanın uzunluğuna göre 32 ile 256 arasıdır</translation>
    </message>
    <message>
        <source>time: %1 s, of which %2 s reading</source>
        <translation>süre: %1 sn, bunun %2 sn&apos;si okuma</translation>
    </message>
    <message>
        <source>%1 has over 64 KiB, so it is not a GPU configuration; check the path</source>
        <translation>%1 64 KiB&apos;den büyük, yani bir GPU yapılandırması değil; yolu denetleyin</translation>
    </message>
    <message>
        <source>%1, line %2: %3; it should be JSON in UTF-8, such as {&quot;streams&quot;: 4}</source>
        <translation>%1, satır %2: %3; {&quot;streams&quot;: 4} gibi UTF-8 JSON olmalı</translation>
    </message>
    <message>
        <source>%1 holds a list; it should hold an object, such as {&quot;streams&quot;: 4}</source>
        <translation>%1 bir liste içeriyor; {&quot;streams&quot;: 4} gibi bir nesne içermeli</translation>
    </message>
    <message>
        <source>%1: there is no key %2; the keys are %3</source>
        <translation>%1: %2 diye bir anahtar yok; anahtarlar: %3</translation>
    </message>
    <message>
        <source>%1 has version %2, and this seqtrawl reads version 1</source>
        <translation>%1 dosyasının sürümü %2, bu seqtrawl ise sürüm 1&apos;i okur</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; cannot be %3; it takes a whole number from %4 to %5</source>
        <translation>%1: &quot;%2&quot; %3 olamaz; %4 ile %5 arasında bir tam sayı alır</translation>
    </message>
    <message>
        <source>%1: &quot;micro-batch-anchors&quot; cannot be more than &quot;batch-anchors&quot;</source>
        <translation>%1: &quot;micro-batch-anchors&quot;, &quot;batch-anchors&quot; değerinden büyük olamaz</translation>
    </message>
    <message>
        <source>%1: &quot;short-segment-anchors&quot; cannot be more than &quot;middle-segment-anchors&quot;</source>
        <translation>%1: &quot;short-segment-anchors&quot;, &quot;middle-segment-anchors&quot; değerinden büyük olamaz</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the reads</source>
        <translation>Okumaların N payından yalnızca K&apos;inciyi al</translation>
    </message>
    <message>
        <source>A JSON file that sets the sizes of the GPU&apos;s batches</source>
        <translation>GPU gruplarının boyutlarını belirleyen bir JSON dosyası</translation>
    </message>
    <message>
        <source>a pair could be parted</source>
        <translation>bir çift ayrılabilirdi</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the patterns, and add to each hit the numbers that a merge needs</source>
        <translation>Örüntülerin N payından yalnızca K&apos;inciyi al ve her bulguya birleştirme için gereken sayıları ekle</translation>
    </message>
    <message>
        <source>a read is longer than the GPU&apos;s memory was planned for</source>
        <translation>bir okuma, GPU belleğinin planlandığından daha uzun</translation>
    </message>
    <message>
        <source>the read &apos;%1&apos; has over %2 bases; split it</source>
        <translation>&apos;%1&apos; okuması %2 bazı aşıyor; bölün</translation>
    </message>
    <message>
        <source>the buffers for chaining are larger than their estimate</source>
        <translation>zincirleme arabellekleri tahminlerinden büyük</translation>
    </message>
    <message>
        <source>there is no preset called &apos;%1&apos;</source>
        <translation>&apos;%1&apos; adında bir ön ayar yok</translation>
    </message>
    <message>
        <source>the reference &apos;%1&apos; has over %2 bases; split it</source>
        <translation>&apos;%1&apos; referansı %2 bazı aşıyor; bölün</translation>
    </message>
    <message>
        <source>the references have over %1 bases; split them</source>
        <translation>referanslar %1 bazı aşıyor; bölün</translation>
    </message>
    <message>
        <source>the read &apos;%1&apos; needs %2 of RAM, but the limit leaves it %3; raise --memory, or use fewer --threads</source>
        <translation>&apos;%1&apos; okuması %2 RAM gerektiriyor, ama sınır ona %3 bırakıyor; --memory değerini artırın veya --threads değerini azaltın</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is longer than the limit of %3 letters for a read; cut it into shorter groups</source>
        <translation>%1: &apos;%2&apos;, bir okuma için %3 harflik sınırdan uzun; daha kısa gruplara bölün</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 reads or %3 letters in a group; use a sample of its reads</source>
        <translation>%1, bir grup için %2 okuma veya %3 harflik sınırı aşıyor; okumalarından bir örnek kullanın</translation>
    </message>
    <message>
        <source>%1 holds no sequence; a group needs at least one read with letters</source>
        <translation>%1 dizi içermiyor; bir grupta harfi olan en az bir okuma gerekir</translation>
    </message>
    <message>
        <source>%1 is protein, which has no strands; leave out --orient</source>
        <translation>%1 protein, iplikleri yok; --orient seçeneğini çıkarın</translation>
    </message>
    <message>
        <source>%1: scores for reads this long would overflow; lower --match and --gap-extend</source>
        <translation>%1: bu kadar uzun okumalarda puanlar taşardı; --match ve --gap-extend değerlerini düşürün</translation>
    </message>
    <message>
        <source>%1: aligning a read of %2 letters would take over %3 cells, which is the limit; use a narrower band, or shorter reads that belong together</source>
        <translation>%1: %2 harflik bir okumayı hizalamak, sınır olan %3 hücreyi aşardı; daha dar bir bant ya da birbirine ait daha kısa okumalar kullanın</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of RAM, but the limit leaves it %3; raise --memory, or use a narrower band or fewer reads</source>
        <translation>%1 en az %2 RAM gerektiriyor, ama sınır ona %3 bırakıyor; --memory değerini artırın, daha dar bir bant ya da daha az okuma kullanın</translation>
    </message>
    <message>
        <source>%1 has no reference &apos;%2&apos;; its first is &apos;%3&apos;</source>
        <translation>%1 içinde &apos;%2&apos; referansı yok; ilki &apos;%3&apos;</translation>
    </message>
    <message>
        <source>no read in %1 spans the region; take a shorter one, or --mode local</source>
        <translation>%1 içindeki hiçbir okuma bölgeyi baştan sona kapsamıyor; daha kısa bir bölge ya da --mode local seçin</translation>
    </message>
    <message>
        <source>no read in %1 lies in the region; check its positions</source>
        <translation>%1 içindeki hiçbir okuma bölgede değil; konumları denetleyin</translation>
    </message>
    <message>
        <source>--region needs reads with their places and letters, which %1 lacks; give SAM or BAM from `seqtrawl map`</source>
        <translation>--region, konumları ve harfleriyle okumalar gerektirir; bunlar %1 içinde yok; `seqtrawl map` çıktısı SAM ya da BAM verin</translation>
    </message>
    <message>
        <source>Of the reads placed in SAM or BAM, take those that span this stretch, cut to it. With --mode local, all that overlap it</source>
        <translation>SAM ya da BAM içinde yerleştirilmiş okumalardan bu aralığı kapsayanları al ve aralığa göre kes. --mode local ile, örtüşenlerin tümü</translation>
    </message>
    <message>
        <source>--region cannot cross the origin here; give FROM before TO</source>
        <translation>burada --region başlangıç noktasını aşamaz; FROM, TO&apos;dan önce olmalı</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Exact Smith-Waterman search in a genome browser.</source>
        <translation>Genom tarayıcısında kesin Smith-Waterman araması.</translation>
    </message>
    <message>
        <source>Go to NAME:FROM-TO, a record or a gene.</source>
        <translation>AD:BAŞ-SON konumuna, bir kayda veya gene gider.</translation>
    </message>
    <message>
        <source>Open the search dialog with this pattern.</source>
        <translation>Arama penceresini bu örüntüyle açar.</translation>
    </message>
    <message>
        <source>Write the view as PNG or SVG and exit. It needs no display.</source>
        <translation>Görünümü PNG veya SVG olarak yazar ve çıkar. Ekran gerekmez.</translation>
    </message>
    <message>
        <source>Use en, ru or tr, whatever the settings say.</source>
        <translation>Ayarlardan bağımsız olarak en, ru veya tr kullanır.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Bu yardımı gösterir.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Sürümü gösterir.</translation>
    </message>
    <message>
        <source>Name a file to open.</source>
        <translation>Açılacak bir dosya belirtin.</translation>
    </message>
    <message>
        <source>There is no display. Without one, use --export-image or seqtrawl search.</source>
        <translation>Ekran yok. Ekransız çalışmak için --export-image veya seqtrawl search kullanın.</translation>
    </message>
    <message>
        <source>Sequences, annotations and mapped reads.</source>
        <translation>Diziler, açıklamalar ve haritalanmış okumalar.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AdvancedOptions</name>
    <message>
        <source>Scoring</source>
        <translation>Puanlama</translation>
    </message>
    <message>
        <source>Match and mismatch scores</source>
        <translation>Eşleşme ve uyumsuzluk</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Dosyadan</translation>
    </message>
    <message>
        <source>View…</source>
        <translation>Göster…</translation>
    </message>
    <message>
        <source>Matrix:</source>
        <translation>Matris:</translation>
    </message>
    <message>
        <source>Matrix file:</source>
        <translation>Matris dosyası:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Göz at…</translation>
    </message>
    <message>
        <source>Match, mismatch:</source>
        <translation>Eşleşme, uyumsuzluk:</translation>
    </message>
    <message>
        <source>Gap open, extend:</source>
        <translation>Boşluk açma, uzatma:</translation>
    </message>
    <message>
        <source>Align:</source>
        <translation>Hizalanacak:</translation>
    </message>
    <message>
        <source>Any part of the pattern</source>
        <translation>Örüntünün herhangi bir kısmı</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Örüntünün tamamı</translation>
    </message>
    <message>
        <source>Genetic code:</source>
        <translation>Genetik kod:</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>Least score:</source>
        <translation>En düşük puan:</translation>
    </message>
    <message>
        <source>from the similarity</source>
        <translation>benzerliğe göre</translation>
    </message>
    <message>
        <source>Best hits a pattern:</source>
        <translation>Örüntü başına en iyi bulgu:</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tümü</translation>
    </message>
    <message>
        <source>none</source>
        <translation>yok</translation>
    </message>
    <message>
        <source>Exact letters at the 5′ end:</source>
        <translation>5′ ucunda tam eşleşen harf:</translation>
    </message>
    <message>
        <source>Overlapping hits:</source>
        <translation>Örtüşen bulgular:</translation>
    </message>
    <message>
        <source>As suits the way of matching</source>
        <translation>Eşleştirme yöntemine göre</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>En iyisini tut</translation>
    </message>
    <message>
        <source>Keep the best for each start</source>
        <translation>Her başlangıç için en iyisini tut</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Tümünü tut</translation>
    </message>
    <message>
        <source>Topology:</source>
        <translation>Topoloji:</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Dosyadaki gibi</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Halkasal</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Doğrusal</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Save results as:</source>
        <translation>Kaydetme biçimi:</translation>
    </message>
    <message>
        <source>A track of hits</source>
        <translation>Bulgu izi</translation>
    </message>
    <message>
        <source>Annotations of the records</source>
        <translation>Kayıtların açıklamaları</translation>
    </message>
    <message>
        <source>Annotations in a new file</source>
        <translation>Yeni bir dosyada açıklamalar</translation>
    </message>
    <message>
        <source>One alignment file a hit</source>
        <translation>Her bulguya bir hizalama dosyası</translation>
    </message>
    <message>
        <source>New Annotation File</source>
        <translation>Yeni Açıklama Dosyası</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Dosya:</translation>
    </message>
    <message>
        <source>Type, group:</source>
        <translation>Tür, grup:</translation>
    </message>
    <message>
        <source>that of the type</source>
        <translation>türe göre</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Ad:</translation>
    </message>
    <message>
        <source>that of the pattern</source>
        <translation>örüntünün adı</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>Tanım:</translation>
    </message>
    <message>
        <source>Note which part of the pattern matched</source>
        <translation>Örüntünün eşleşen kısmını belirt</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Donanım</translation>
    </message>
    <message>
        <source>This file exists. To replace it, choose it with Browse.</source>
        <translation>Bu dosya zaten var. Üzerine yazmak için Göz at ile seçin.</translation>
    </message>
    <message>
        <source>Open a Matrix</source>
        <translation>Matris Aç</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AlignmentFileRows</name>
    <message>
        <source>Folder for Alignments</source>
        <translation>Hizalama Klasörü</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Klasör:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Göz at…</translation>
    </message>
    <message>
        <source>File name:</source>
        <translation>Dosya adı:</translation>
    </message>
    <message>
        <source>Record&apos;s row:</source>
        <translation>Kayıt satırı:</translation>
    </message>
    <message>
        <source>Pattern&apos;s row:</source>
        <translation>Örüntü satırı:</translation>
    </message>
    <message>
        <source>[SN] record&apos;s name, [PN] pattern&apos;s name
[S] start, [E] end, [L] length (rows only)
[C] counter, [MDY] date, [hms] time</source>
        <translation>[SN] kayıt adı, [PN] örüntü adı
[S] başlangıç, [E] bitiş, [L] uzunluk (yalnızca satırlarda)
[C] sayaç, [MDY] tarih, [hms] saat</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Var olan bir klasör seçin.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AlignmentView</name>
    <message>
        <source>Alignment</source>
        <translation>Hizalama</translation>
    </message>
    <message>
        <source>Select a hit to see its alignment.</source>
        <translation>Hizalamasını görmek için bir bulgu seçin.</translation>
    </message>
    <message numerus="yes">
        <source>%n mismatch(es)</source>
        <translation>
            <numerusform>%n uyumsuzluk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in gaps</source>
        <translation>
            <numerusform>%n boşlukta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unaligned</source>
        <translation>
            <numerusform>%n hizalanmamış</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole pattern matches.</source>
        <translation>Örüntünün tamamı eşleşiyor.</translation>
    </message>
    <message>
        <source>The 3′ end does not match.</source>
        <translation>3′ ucu eşleşmiyor.</translation>
    </message>
    <message numerus="yes">
        <source>The 3′ end matches for %n base(s).</source>
        <translation>
            <numerusform>3′ ucunda %n baz eşleşiyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the hit as text to see the rest.</source>
        <translation>Kalanını görmek için bulguyu metin olarak dışa aktarın.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Browser</name>
    <message>
        <source>The name of an image must end in .png or .svg, and %1 does not.</source>
        <translation>Görüntü adı .png veya .svg ile bitmelidir; %1 böyle bitmiyor.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 yazılamıyor: %2.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CircularMap</name>
    <message>
        <source>Circular map</source>
        <translation>Halkasal harita</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ConsensusDialog</name>
    <message>
        <source>Build Consensus</source>
        <translation>Konsensüs Oluştur</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Kaynak:</translation>
    </message>
    <message>
        <source>Select rows of hits or reads, or a stretch of the record, to have other choices</source>
        <translation>Başka seçenekler için bulgu veya okuma satırlarını ya da kaydın bir bölümünü seçin</translation>
    </message>
    <message>
        <source>Of more sequences, this many are taken, evenly spread</source>
        <translation>Daha çok dizi varsa, eşit aralıklarla bu kadarı alınır</translation>
    </message>
    <message>
        <source>At &amp;most:</source>
        <translation>En &amp;çok:</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Oluştur</translation>
    </message>
    <message>
        <source>These reads have no letters here, as in any PAF file. Map the reads themselves, or open SAM or BAM.</source>
        <translation>Her PAF dosyasında olduğu gibi, bu okumaların burada harfi yok. Okumaların kendisini haritalayın ya da SAM veya BAM açın.</translation>
    </message>
    <message>
        <source>The alignment of so many reads over so long a stretch is too large. Select less.</source>
        <translation>Bu kadar çok okumanın bu kadar uzun bir bölümdeki hizalaması çok büyük. Daha azını seçin.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ConsensusPanel</name>
    <message>
        <source>Search for It…</source>
        <translation>Bunu Ara…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message>
        <source>&amp;Consensus…</source>
        <translation>&amp;Konsensüs…</translation>
    </message>
    <message>
        <source>Multiple &amp;Alignment…</source>
        <translation>Çoklu &amp;Hizalama…</translation>
    </message>
    <message>
        <source>C&amp;overage…</source>
        <translation>K&amp;apsama…</translation>
    </message>
    <message>
        <source>Alignment &amp;Graph…</source>
        <translation>Hizalama &amp;Çizgesi…</translation>
    </message>
    <message>
        <source>%1, mean coverage %2</source>
        <translation>%1, ortalama kapsama %2</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsensüs</translation>
    </message>
    <message>
        <source>Remove this consensus</source>
        <translation>Bu konsensüsü kaldır</translation>
    </message>
    <message>
        <source>Hide insertions</source>
        <translation>Eklemeleri gizle</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CountsView</name>
    <message>
        <source>Select a reference that has reads to see them stacked.</source>
        <translation>Okumalarını yığın olarak görmek için okuması olan bir referans seçin.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referans</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Tekil</translation>
    </message>
    <message>
        <source>Fractional</source>
        <translation>Kesirli</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CoverageTrack</name>
    <message>
        <source>Coverage by %1</source>
        <translation>Kapsama: %1</translation>
    </message>
    <message>
        <source>mean %1, top %2</source>
        <translation>ortalama %1, en yüksek %2</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::DotPlot</name>
    <message>
        <source>Dot plot</source>
        <translation>Nokta grafiği</translation>
    </message>
    <message>
        <source>Select a placed read to see its dot plot.</source>
        <translation>Nokta grafiğini görmek için yerleştirilmiş bir okuma seçin.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln seed(s), chain score %1</source>
        <translation>
            <numerusform>%Ln tohum, zincir puanı %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the ends are known</source>
        <translation>Yalnızca uçlar biliniyor</translation>
    </message>
    <message>
        <source>From the alignment</source>
        <translation>Hizalamadan</translation>
    </message>
    <message>
        <source>read</source>
        <translation>okuma</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::EditCommands</name>
    <message>
        <source>Select Range</source>
        <translation>Aralık Seç</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>Aralık:</translation>
    </message>
    <message>
        <source>Add Annotation</source>
        <translation>Açıklama Ekle</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Ad:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Tür:</translation>
    </message>
    <message>
        <source>Strand:</source>
        <translation>İplik:</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Artı iplik</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Eksi iplik</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>Tanım:</translation>
    </message>
    <message>
        <source>Add annotation</source>
        <translation>Açıklama ekleme</translation>
    </message>
    <message>
        <source>Rename Annotation</source>
        <translation>Açıklamayı Yeniden Adlandır</translation>
    </message>
    <message>
        <source>Rename annotation</source>
        <translation>Açıklamayı yeniden adlandırma</translation>
    </message>
    <message>
        <source>Delete annotation</source>
        <translation>Açıklama silme</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Exports</name>
    <message>
        <source>Write %1</source>
        <translation>Yaz: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln dosya</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Fields</name>
    <message>
        <source>This cannot be empty.</source>
        <translation>Bu alan boş olamaz.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::GlyphTrack</name>
    <message>
        <source>Annotations</source>
        <translation>Açıklamalar</translation>
    </message>
    <message>
        <source>Hits of %1</source>
        <translation>Bulgular: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in view; zoom in to see each</source>
        <translation>
            <numerusform>görünümde %Ln; tek tek görmek için yakınlaştırın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more not drawn</source>
        <translation>
            <numerusform>%Ln tane daha çizilmedi</numerusform>
        </translation>
    </message>
    <message>
        <source>none in view</source>
        <translation>görünümde yok</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::HardwarePage</name>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Back end:</source>
        <translation>Arka uç:</translation>
    </message>
    <message>
        <source>GPU number:</source>
        <translation>GPU numarası:</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>otomatik</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>İş parçacıkları:</translation>
    </message>
    <message>
        <source>one for each core</source>
        <translation>her çekirdeğe bir</translation>
    </message>
    <message>
        <source>RAM limit:</source>
        <translation>RAM sınırı:</translation>
    </message>
    <message>
        <source>what is free</source>
        <translation>boş olan kadar</translation>
    </message>
    <message>
        <source>GPU memory limit:</source>
        <translation>GPU belleği sınırı:</translation>
    </message>
    <message>
        <source>%1 (unavailable)</source>
        <translation>%1 (kullanılamıyor)</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2.</source>
        <translation>%1 kullanılamıyor: %2.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::HitModel</name>
    <message>
        <source>Pattern</source>
        <translation>Örüntü</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kayıt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>İplik</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Özdeşlik</translation>
    </message>
    <message>
        <source>Mismatches</source>
        <translation>Uyumsuz</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Unaligned</source>
        <translation>Hizalanmamış</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Özellikler</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::LinearView</name>
    <message>
        <source>Tracks</source>
        <translation>İzler</translation>
    </message>
    <message>
        <source>This record has no annotations. Zoom in to see its letters.</source>
        <translation>Bu kaydın açıklaması yok. Harflerini görmek için yakınlaştırın.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Locus</name>
    <message>
        <source>“%1” is not a range; type one like 1,000-2,000.</source>
        <translation>“%1” bir aralık değil; 1,000-2,000 gibi yazın.</translation>
    </message>
    <message>
        <source>Positions in %1 run from 1 to %2.</source>
        <translation>%1 içindeki konumlar 1 ile %2 arasındadır.</translation>
    </message>
    <message>
        <source>The range ends before it starts, and %1 is not circular.</source>
        <translation>Aralık başlamadan bitiyor ve %1 halkasal değil.</translation>
    </message>
    <message>
        <source>No open record is named “%1”.</source>
        <translation>“%1” adlı açık bir kayıt yok.</translation>
    </message>
    <message>
        <source>No record or feature is named “%1”.</source>
        <translation>“%1” adlı bir kayıt veya özellik yok.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Ara</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>A&amp;raçlar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ayarlar…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Fare ve Tuşlar</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Fare ve Tuşlar</translation>
    </message>
    <message>
        <source>&amp;About seqtrawl</source>
        <translation>seqtrawl &amp;Hakkında</translation>
    </message>
    <message>
        <source>About seqtrawl</source>
        <translation>seqtrawl Hakkında</translation>
    </message>
    <message>
        <source>Exact Smith-Waterman search in a genome browser.</source>
        <translation>Genom tarayıcısında kesin Smith-Waterman araması.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Son Kullanılanlar</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>Dosyayı Ka&amp;pat</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>Save as &amp;GenBank…</source>
        <translation>&amp;GenBank Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Save View as &amp;Image…</source>
        <translation>Görünümü &amp;Resim Olarak Kaydet…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çık</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Geri Al:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Yinele:</translation>
    </message>
    <message>
        <source>&amp;Copy Sequence</source>
        <translation>Diziyi &amp;Kopyala</translation>
    </message>
    <message>
        <source>Copy Re&amp;verse Complement</source>
        <translation>&amp;Ters Tümleyeni Kopyala</translation>
    </message>
    <message>
        <source>Copy &amp;Translation</source>
        <translation>&amp;Çeviriyi Kopyala</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>Tü&amp;münü Seç</translation>
    </message>
    <message>
        <source>&amp;Select Range…</source>
        <translation>Aralık &amp;Seç…</translation>
    </message>
    <message>
        <source>&amp;Add Annotation…</source>
        <translation>Açıklama &amp;Ekle…</translation>
    </message>
    <message>
        <source>Re&amp;name Annotation…</source>
        <translation>Açıklamayı Yeniden &amp;Adlandır…</translation>
    </message>
    <message>
        <source>&amp;Delete Annotation</source>
        <translation>Açıklamayı Si&amp;l</translation>
    </message>
    <message>
        <source>&amp;Go to Location or Gene</source>
        <translation>&amp;Konuma veya Gene Git</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Geri</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>İl&amp;eri</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>&amp;Sonraki Özellik</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>&amp;Önceki Özellik</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Seçi&amp;me Yakınlaş</translation>
    </message>
    <message>
        <source>&amp;Whole Record</source>
        <translation>&amp;Tüm Kayıt</translation>
    </message>
    <message>
        <source>Circular &amp;Map</source>
        <translation>&amp;Halkasal Harita</translation>
    </message>
    <message>
        <source>Six-Frame &amp;Translation</source>
        <translation>&amp;Altı Çerçeveli Çeviri</translation>
    </message>
    <message>
        <source>Genetic &amp;Code</source>
        <translation>Genetik Ko&amp;d</translation>
    </message>
    <message>
        <source>Next P&amp;ane</source>
        <translation>Sonraki &amp;Bölme</translation>
    </message>
    <message>
        <source>&amp;Find Pattern with SW…</source>
        <translation>SW ile Örüntü &amp;Bul…</translation>
    </message>
    <message>
        <source>Search for the &amp;Selection…</source>
        <translation>Seçimi &amp;Ara…</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 letters. Select less.</source>
        <translation>Bir örüntü en çok %1 harf olabilir. Daha azını seçin.</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>&amp;Sonraki Bulgu</translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation>&amp;Önceki Bulgu</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>name:1,000-2,000 or a gene</source>
        <translation>ad:1,000-2,000 veya bir gen</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Araç çubuğu</translation>
    </message>
    <message>
        <source>Open a genome or a plasmid, or drop it here</source>
        <translation>Bir genom veya plazmit açın ya da buraya bırakın</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Aç…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proje</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Görevler</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Selected: %1, %2</source>
        <translation>Seçili: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>Write the %Ln hit(s) on show into the file too, as annotations?</source>
        <translation>
            <numerusform>Gösterilen %Ln bulgu da dosyaya açıklama olarak yazılsın mı?</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as GenBank</source>
        <translation>GenBank Olarak Kaydet</translation>
    </message>
    <message>
        <source>The annotations of %1 have changed. Save them?</source>
        <translation>%1 dosyasının açıklamaları değişti. Kaydedilsin mi?</translation>
    </message>
    <message>
        <source>Save View as Image</source>
        <translation>Görünümü Resim Olarak Kaydet</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln letter(s).</source>
        <translation>
            <numerusform>%Ln harf kopyalandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file is still being written. Quit without it?</source>
        <translation>Bir dosya hâlâ yazılıyor. Onsuz çıkılsın mı?</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>&amp;Okumalar</translation>
    </message>
    <message>
        <source>Wheel, + and −: zoom
Drag, ← and →: pan
Page Up, Page Down, Home, End: jump
Drag on the ruler or the letters, or with Shift: select
Shift+← and Shift+→: resize the selection
Double click: zoom to a feature, a hit or a read
Esc: select nothing

The menus show the other keys.</source>
        <translation>Tekerlek, + ve −: yakınlaştırma
Sürükleme, ← ve →: kaydırma
Page Up, Page Down, Home, End: atlama
Cetvelde, harflerde veya Shift ile sürükleme: seçme
Shift+← ve Shift+→: seçimi boyutlandırma
Çift tıklama: özelliğe, bulguya veya okumaya yakınlaşma
Esc: seçimi kaldırma

Diğer tuşlar menülerde gösterilir.</translation>
    </message>
    <message>
        <source>&amp;Map Reads…</source>
        <translation>Okumaları &amp;Haritala…</translation>
    </message>
    <message>
        <source>&amp;Assign Reads…</source>
        <translation>Okumaları &amp;Ata…</translation>
    </message>
    <message>
        <source>Build &amp;Consensus…</source>
        <translation>&amp;Konsensüs Oluştur…</translation>
    </message>
    <message>
        <source>FASTA, GenBank, EMBL, SnapGene and more. Then add annotations or mapped reads: GFF3, GTF, BED, PAF, SAM or BAM.</source>
        <translation>FASTA, GenBank, EMBL, SnapGene ve dahası. Sonra açıklama veya haritalanmış okuma ekleyin: GFF3, GTF, BED, PAF, SAM ya da BAM.</translation>
    </message>
    <message>
        <source>Open a sequence to search in first.</source>
        <translation>Önce içinde aranacak bir dizi açın.</translation>
    </message>
    <message>
        <source>Select several rows of hits or reads first, or a stretch that reads lie on.</source>
        <translation>Önce birkaç bulgu veya okuma satırı ya da üzerinde okuma bulunan bir bölüm seçin.</translation>
    </message>
    <message>
        <source>Open Sequences, Annotations or Mapped Reads</source>
        <translation>Dizi, Açıklama veya Haritalanmış Okuma Aç</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Overview</name>
    <message>
        <source>Overview</source>
        <translation>Genel görünüm</translation>
    </message>
    <message>
        <source>%1, circular</source>
        <translation>%1, halkasal</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PlaceDialog</name>
    <message>
        <source>Map Reads</source>
        <translation>Okumaları Haritala</translation>
    </message>
    <message>
        <source>Assign Reads</source>
        <translation>Okumaları Ata</translation>
    </message>
    <message>
        <source>Choose Reads</source>
        <translation>Okumaları Seç</translation>
    </message>
    <message>
        <source>&amp;Reads:</source>
        <translation>&amp;Okumalar:</translation>
    </message>
    <message>
        <source>FASTQ, FASTA or BAM; or drop the files here</source>
        <translation>FASTQ, FASTA veya BAM; ya da dosyaları buraya bırakın</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Gözat…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln kayıt</numerusform>
        </translation>
    </message>
    <message>
        <source>R&amp;eference:</source>
        <translation>&amp;Referans:</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Haritala</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Ata</translation>
    </message>
    <message>
        <source>Choose a file of reads.</source>
        <translation>Bir okuma dosyası seçin.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>%1 diye bir dosya yok.</translation>
    </message>
    <message>
        <source>Reads need nucleotides to lie on, but this is protein.</source>
        <translation>Okumalar nükleotitlere yerleşir, ama bu bir protein.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PlanText</name>
    <message>
        <source>Needs %1 MiB of RAM and %2 MiB of GPU memory.</source>
        <translation>%1 MiB RAM ve %2 MiB GPU belleği gerekir.</translation>
    </message>
    <message>
        <source>Needs %1 MiB of RAM and no GPU memory.</source>
        <translation>%1 MiB RAM gerekir; GPU belleği gerekmez.</translation>
    </message>
    <message>
        <source>Back end: %1.</source>
        <translation>Arka uç: %1.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ProjectPanel</name>
    <message>
        <source>Filter records</source>
        <translation>Kayıtları süz</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>İzler</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadLoader</name>
    <message>
        <source>%1 holds mapped reads. Open their reference first, then this file again.</source>
        <translation>%1 haritalanmış okumalar içeriyor. Önce referanslarını, sonra yeniden bu dosyayı açın.</translation>
    </message>
    <message>
        <source>No read of %1 lies on an open record: %2</source>
        <translation>%1 içindeki hiçbir okuma açık bir kayıtta değil: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) on other records are left out: %1</source>
        <translation>
            <numerusform>Başka kayıtlardaki %Ln okuma dışarıda bırakıldı: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>its “%1” has %2, but the open one has %3.</source>
        <translation>dosyadaki “%1” %2, açık olan ise %3.</translation>
    </message>
    <message>
        <source>it has “%1” where the open record is “%2”.</source>
        <translation>dosyada “%1” var, açık kayıt ise “%2”.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadModel</name>
    <message>
        <source>not placed</source>
        <translation>yerleşmedi</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kayıt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>İplik</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Kalite</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Özdeşlik</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadSet</name>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln okuma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln read(s) placed</source>
        <translation>
            <numerusform>%Ln okumadan %1 tanesi yerleşti</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fit too poorly to count</source>
        <translation>%1 tanesi sayılamayacak kadar kötü uyuyor</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>birincil</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>ikincil</translation>
    </message>
    <message>
        <source>supplementary</source>
        <translation>ek</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Kalite %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puan %1</translation>
    </message>
    <message>
        <source>%1% identity</source>
        <translation>%%1 özdeşlik</translation>
    </message>
    <message>
        <source>Bases %1 of %2</source>
        <translation>%2 bazdan %1</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadTrack</name>
    <message>
        <source>Reads of %1</source>
        <translation>Okumalar: %1</translation>
    </message>
    <message>
        <source>zoom in to see each</source>
        <translation>her birini görmek için yakınlaşın</translation>
    </message>
    <message>
        <source>none in view</source>
        <translation>görünümde yok</translation>
    </message>
    <message>
        <source>only the first %1 rows are drawn</source>
        <translation>yalnızca ilk %1 satır çiziliyor</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadsPanel</name>
    <message>
        <source>Filter</source>
        <translation>Süz</translation>
    </message>
    <message>
        <source>Part of the name of a read or a record</source>
        <translation>Bir okumanın veya kaydın adının parçası</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Okumalar</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Sayımlar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message>
        <source>&amp;Export Reads…</source>
        <translation>Okumaları &amp;Dışa Aktar…</translation>
    </message>
    <message>
        <source>Export Reads</source>
        <translation>Okumaları Dışa Aktar</translation>
    </message>
    <message>
        <source>Export C&amp;ounts…</source>
        <translation>&amp;Sayımları Dışa Aktar…</translation>
    </message>
    <message>
        <source>Export Counts</source>
        <translation>Sayımları Dışa Aktar</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>&amp;Satırları Kopyala</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) on show</source>
        <translation>
            <numerusform>%Ln satır gösteriliyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove these reads</source>
        <translation>Bu okumaları kaldır</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReportView</name>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>Size ≤</source>
        <translation>Boyut ≤</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabloyu Dışa Aktar</translation>
    </message>
    <message>
        <source>This needs a search that has run to its end.</source>
        <translation>Bunun için tamamlanmış bir arama gerekir.</translation>
    </message>
    <message>
        <source>Search for DNA primers in pairs, one after the other, to see what they amplify.</source>
        <translation>Neyi çoğalttıklarını görmek için DNA primerlerini art arda, çiftler hâlinde arayın.</translation>
    </message>
    <message>
        <source>There are too many hits to pair here. Raise the threshold, or use seqtrawl search --pairs.</source>
        <translation>Burada eşlenemeyecek kadar çok bulgu var. Eşiği yükseltin veya seqtrawl search --pairs kullanın.</translation>
    </message>
    <message>
        <source>Sites by their number of differences: mismatches, gaps and unaligned letters.</source>
        <translation>Fark sayısına göre bölgeler: uyumsuzluklar, boşluklar ve hizalanmamış harfler.</translation>
    </message>
    <message>
        <source>The patterns are taken two by two, as primer pairs.</source>
        <translation>Örüntüler ikişer ikişer, primer çifti olarak alınır.</translation>
    </message>
    <message>
        <source>No pair gives a product of this size or less.</source>
        <translation>Hiçbir çift bu boyutta veya daha küçük bir ürün vermiyor.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Örüntü</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>En iyi puan</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Bölgeler</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kayıt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Boyut</translation>
    </message>
    <message>
        <source>Forward diff.</source>
        <translation>İleri fark</translation>
    </message>
    <message>
        <source>Reverse diff.</source>
        <translation>Geri fark</translation>
    </message>
    <message>
        <source>%1 diff.</source>
        <translation>%1 fark</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ResultTabs</name>
    <message>
        <source>Searches</source>
        <translation>Aramalar</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Okumalar</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsensüs</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ResultsPanel</name>
    <message>
        <source>Hits</source>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Yığın</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Ürünler</translation>
    </message>
    <message>
        <source>The hits of one pattern as a multiple alignment</source>
        <translation>Bir örüntünün bulguları, çoklu hizalama olarak</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Süz</translation>
    </message>
    <message>
        <source>Part of the name of a pattern, a record or a gene</source>
        <translation>Bir örüntü, kayıt veya gen adının parçası</translation>
    </message>
    <message>
        <source>Differences ≤</source>
        <translation>Fark ≤</translation>
    </message>
    <message>
        <source>Any differences</source>
        <translation>Tüm farklar</translation>
    </message>
    <message>
        <source>Mismatches, gaps and unaligned letters together</source>
        <translation>Uyumsuzluklar, boşluklar ve hizalanmamış harflerin toplamı</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message>
        <source>Show the Best Matches Below the Threshold</source>
        <translation>Eşiğin Altındaki En İyi Eşleşmeleri Göster</translation>
    </message>
    <message>
        <source>Export &amp;All Hits…</source>
        <translation>&amp;Tüm Bulguları Dışa Aktar…</translation>
    </message>
    <message>
        <source>Export Se&amp;lected Hits…</source>
        <translation>Seçili &amp;Bulguları Dışa Aktar…</translation>
    </message>
    <message>
        <source>Export One Alignment &amp;File a Hit…</source>
        <translation>Her Bulguya Bir &amp;Hizalama Dosyası Yaz…</translation>
    </message>
    <message>
        <source>Add Selected &amp;Hits as Annotations</source>
        <translation>Seçili &amp;Bulguları Açıklama Olarak Ekle</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>&amp;Satırları Kopyala</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln hit(s)</source>
        <translation>
            <numerusform>%1 / %Ln bulgu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln bulgu</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>şimdilik %1</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, eksik</translation>
    </message>
    <message>
        <source>Hits will appear here.</source>
        <translation>Bulgular burada görünecek.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Aranıyor…</translation>
    </message>
    <message>
        <source>No hit reaches the threshold.</source>
        <translation>Eşiğe ulaşan bulgu yok.</translation>
    </message>
    <message>
        <source>The search was cancelled before it found a hit.</source>
        <translation>Arama, bir bulguya ulaşmadan iptal edildi.</translation>
    </message>
    <message>
        <source>Export Hits</source>
        <translation>Bulguları Dışa Aktar</translation>
    </message>
    <message>
        <source>Export One Alignment File a Hit</source>
        <translation>Her Bulguya Bir Hizalama Dosyası Yaz</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Tümü (%1)</translation>
    </message>
    <message>
        <source>Selected (%1)</source>
        <translation>Seçili (%1)</translation>
    </message>
    <message>
        <source>Hits:</source>
        <translation>Bulgular:</translation>
    </message>
    <message>
        <source>There are no hits to stack.</source>
        <translation>Yığılacak bulgu yok.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Remove this search</source>
        <translation>Bu aramayı kaldır</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Search</name>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln örüntü</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puan %1</translation>
    </message>
    <message>
        <source>%1% identity</source>
        <translation>%%1 özdeşlik</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SearchDialog</name>
    <message>
        <source>Find Pattern with SW</source>
        <translation>SW ile Örüntü Bul</translation>
    </message>
    <message>
        <source>Paste a primer, a guide or a protein. For several, paste FASTA or one a line (Shift+Enter starts a new line).</source>
        <translation>Bir primer, kılavuz veya protein yapıştırın. Birden çoğu için FASTA ya da her satıra bir tane (yeni satır: Shift+Enter).</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>Ö&amp;rüntü:</translation>
    </message>
    <message>
        <source>&amp;Load from File…</source>
        <translation>Dosyadan &amp;Yükle…</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>&amp;Bölge:</translation>
    </message>
    <message>
        <source>This record</source>
        <translation>Bu kayıt</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Seçim</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Bir aralık</translation>
    </message>
    <message>
        <source>All open records</source>
        <translation>Tüm açık kayıtlar</translation>
    </message>
    <message>
        <source>Search &amp;in:</source>
        <translation>&amp;Arama yeri:</translation>
    </message>
    <message>
        <source>The sequence</source>
        <translation>Dizi</translation>
    </message>
    <message>
        <source>Its translation</source>
        <translation>Dizinin çevirisi</translation>
    </message>
    <message>
        <source>Both strands</source>
        <translation>İki iplik</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Artı iplik</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Eksi iplik</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Benzerlik</translation>
    </message>
    <message>
        <source>Up to N mismatches</source>
        <translation>En çok N uyumsuzluk</translation>
    </message>
    <message>
        <source>Up to N edits</source>
        <translation>En çok N düzenleme</translation>
    </message>
    <message>
        <source>&amp;Match:</source>
        <translation>&amp;Eşleştirme:</translation>
    </message>
    <message>
        <source>A local alignment can clip a primer&apos;s bad 3′ end. &lt;a href=&apos;#&apos;&gt;Count mismatches instead&lt;/a&gt;</source>
        <translation>Yerel hizalama, primerin kötü 3′ ucunu kırpabilir. &lt;a href=&apos;#&apos;&gt;Bunun yerine uyumsuzlukları say&lt;/a&gt;</translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation>&amp;Komut Olarak Kopyala</translation>
    </message>
    <message>
        <source>Load Patterns</source>
        <translation>Örüntüleri Yükle</translation>
    </message>
    <message>
        <source>%1 is too large for patterns. To search in it, open it as a file.</source>
        <translation>%1 örüntü olamayacak kadar büyük. İçinde aramak için dosya olarak açın.</translation>
    </message>
    <message>
        <source>&amp;Advanced</source>
        <translation>&amp;Gelişmiş</translation>
    </message>
    <message>
        <source>&amp;Advanced (%1 changed)</source>
        <translation>&amp;Gelişmiş (%1 değişiklik)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Hizala</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Type a range, like 1,000-2,000.</source>
        <translation>1,000-2,000 gibi bir aralık yazın.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Örüntü</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln örüntü</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste or type a pattern first.</source>
        <translation>Önce bir örüntü yapıştırın veya yazın.</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Komut panoya kopyalandı.</translation>
    </message>
    <message>
        <source>Search in: Its translation</source>
        <translation>Arama yeri: Dizinin çevirisi</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>İplik</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matris</translation>
    </message>
    <message>
        <source>Topology: Circular</source>
        <translation>Topoloji: Halkasal</translation>
    </message>
    <message>
        <source>All records of this file</source>
        <translation>Bu dosyanın tüm kayıtları</translation>
    </message>
    <message>
        <source>E&amp;xact 3′ end:</source>
        <translation>&amp;Tam 3′ uç:</translation>
    </message>
    <message>
        <source>none; 3 for a guide that ends in NGG</source>
        <translation>yok; NGG ile biten kılavuz için 3</translation>
    </message>
    <message>
        <source>A command cannot single out one circular record of a file. Choose all its records.</source>
        <translation>Bir komut, dosyadaki tek bir halkasal kaydı ayıramaz. Tüm kayıtlarını seçin.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SequenceGroup</name>
    <message numerus="yes">
        <source>%Ln selected hit(s)</source>
        <translation>
            <numerusform>%Ln seçili bulgu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected read(s)</source>
        <translation>
            <numerusform>%Ln seçili okuma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that span %2</source>
        <translation>
            <numerusform>%1 içinden %2 aralığını kaplayan %Ln okuma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that overlap %2</source>
        <translation>
            <numerusform>%1 içinden %2 aralığıyla örtüşen %Ln okuma</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Görünüş</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Sistemdeki gibi</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Dil, bir sonraki açılışta değişir.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Aygıtlar</translation>
    </message>
    <message>
        <source>&amp;Measure Speed</source>
        <translation>&amp;Hızı Ölç</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Arka uç</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numara</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Durum</translation>
    </message>
    <message>
        <source>Measure devices</source>
        <translation>Aygıtları ölç</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>Aygıtları listele</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Ölçülüyor…</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Aygıtlar aranıyor…</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::StackView</name>
    <message>
        <source>Multiple alignment</source>
        <translation>Çoklu hizalama</translation>
    </message>
    <message>
        <source>Rows that agree</source>
        <translation>Uyuşan satırlar</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Stacks</name>
    <message>
        <source>First %1 of %2</source>
        <translation>İlk %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln bulgu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln okuma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s)</source>
        <translation>
            <numerusform>%Ln dizi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskDialog</name>
    <message>
        <source>Input</source>
        <translation>Girdi</translation>
    </message>
    <message>
        <source>&amp;Kind of reads:</source>
        <translation>Okuma &amp;türü:</translation>
    </message>
    <message>
        <source>Nanopore</source>
        <translation>Nanopore</translation>
    </message>
    <message>
        <source>PacBio CLR</source>
        <translation>PacBio CLR</translation>
    </message>
    <message>
        <source>PacBio HiFi</source>
        <translation>PacBio HiFi</translation>
    </message>
    <message>
        <source>Contigs of a close relative</source>
        <translation>Yakın bir akrabanın kontigleri</translation>
    </message>
    <message>
        <source>&amp;Align base by base, to show mismatches and gaps</source>
        <translation>Uyumsuzlukları ve boşlukları göstermek için baz baz &amp;hizala</translation>
    </message>
    <message>
        <source>&amp;Align:</source>
        <translation>&amp;Hizala:</translation>
    </message>
    <message>
        <source>The best part of each</source>
        <translation>Her birinin en iyi parçasını</translation>
    </message>
    <message>
        <source>All of their overlap</source>
        <translation>Tüm örtüşmelerini</translation>
    </message>
    <message>
        <source>From end to end</source>
        <translation>Uçtan uca</translation>
    </message>
    <message>
        <source>&amp;Strand:</source>
        <translation>İ&amp;plik:</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Artı iplik</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Eksi iplik</translation>
    </message>
    <message>
        <source>Both strands</source>
        <translation>İki iplik</translation>
    </message>
    <message>
        <source>Match:</source>
        <translation>Eşleşme:</translation>
    </message>
    <message>
        <source>Mismatch:</source>
        <translation>Uyumsuzluk:</translation>
    </message>
    <message>
        <source>Gap open:</source>
        <translation>Boşluk açma:</translation>
    </message>
    <message>
        <source>Gap extend:</source>
        <translation>Boşluk uzatma:</translation>
    </message>
    <message>
        <source>Least score:</source>
        <translation>En düşük puan:</translation>
    </message>
    <message>
        <source>Ties listed a read:</source>
        <translation>Okuma başına listelenen eşit yer:</translation>
    </message>
    <message>
        <source>Turn sequences to the first one&apos;s strand</source>
        <translation>Dizileri ilkinin ipliğine çevir</translation>
    </message>
    <message>
        <source>Band:</source>
        <translation>Bant:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Along the diagonal</source>
        <translation>Köşegen boyunca</translation>
    </message>
    <message>
        <source>Following the best scores</source>
        <translation>En iyi puanları izleyerek</translation>
    </message>
    <message>
        <source>Band width:</source>
        <translation>Bant genişliği:</translation>
    </message>
    <message>
        <source>Room for the band:</source>
        <translation>Bant için yer:</translation>
    </message>
    <message>
        <source>GPU sizes from a file:</source>
        <translation>Dosyadan GPU boyutları:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Donanım</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskList</name>
    <message>
        <source>There were more warnings.</source>
        <translation>Başka uyarılar da vardı.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskPanel</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>İptal edildi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Bekliyor</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, yaklaşık %2 sn kaldı</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1, yaklaşık %2 dk kaldı</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Text</name>
    <message>
        <source>I</source>
        <comment>the capital of i</comment>
        <translation>İ</translation>
    </message>
    <message>
        <source>%1 bp</source>
        <translation>%1 bç</translation>
    </message>
    <message>
        <source>%1 aa</source>
        <translation>%1 aa</translation>
    </message>
    <message>
        <source>%1 kb</source>
        <translation>%1 kb</translation>
    </message>
    <message>
        <source>%1 Mb</source>
        <translation>%1 Mb</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Wording</name>
    <message>
        <source>“%1”</source>
        <comment>a field&apos;s name in a sentence</comment>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Workspace</name>
    <message>
        <source>Open %1</source>
        <translation>Aç: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln kayıt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no sequence and no annotations.</source>
        <translation>%1 ne dizi ne de açıklama içeriyor.</translation>
    </message>
    <message>
        <source>%1 holds only annotations. Open their sequence first, then this file again.</source>
        <translation>%1 yalnızca açıklama içeriyor. Önce dizisini, sonra yine bu dosyayı açın.</translation>
    </message>
    <message>
        <source>No sequence name in %1 matches: it has “%2” where the open record is “%3”.</source>
        <translation>%1 içindeki hiçbir dizi adı eşleşmiyor: dosyada “%2” var, açık kayıt ise “%3”.</translation>
    </message>
    <message>
        <source>Add annotations from %1</source>
        <translation>Açıklama ekle: %1</translation>
    </message>
    <message numerus="yes">
        <source>Annotate %Ln hit(s)</source>
        <translation>
            <numerusform>%Ln bulguyu açıklama yap</numerusform>
        </translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Bul: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln bulgu</numerusform>
        </translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Haritala: %1</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Ata: %1</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Oluştur: %1</translation>
    </message>
</context>
</TS>
