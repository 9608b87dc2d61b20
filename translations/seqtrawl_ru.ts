<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Formats</name>
    <message>
        <source>Alignments as text</source>
        <translation>Выравнивания в виде текста</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>this back end has no bit-parallel kernels</source>
        <translation>у этого вычислителя нет бит-параллельных ядер</translation>
    </message>
    <message>
        <source>its hits differ from those of the CPU</source>
        <translation>его находки отличаются от находок CPU</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>отменено</translation>
    </message>
    <message>
        <source>--genetic-code cannot be &apos;%1&apos;; give one of NCBI&apos;s numbers: %2</source>
        <translation>--genetic-code не может быть «%1»; укажите один из номеров NCBI: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a letter; a matrix has a line of letters, then a row for each letter</source>
        <translation>«%1» — не буква; в матрице сначала строка букв, затем по строке на каждую букву</translation>
    </message>
    <message>
        <source>the letter &apos;%1&apos; comes twice; remove one</source>
        <translation>буква «%1» встречается дважды; уберите одну</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from -%2 to %2; scale and round the matrix</source>
        <translation>«%1» — не целое число от -%2 до %2; масштабируйте и округлите матрицу</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>%1 holds no matrix; give one in NCBI&apos;s text format</source>
        <translation>в %1 нет матрицы; укажите матрицу в текстовом формате NCBI</translation>
    </message>
    <message>
        <source>%1 has no row for &apos;%2&apos;; check that the file is whole</source>
        <translation>в %1 нет строки для «%2»; проверьте, цел ли файл</translation>
    </message>
    <message>
        <source>the hits have no alignments to show; search again without --no-alignment</source>
        <translation>у находок нет выравниваний; повторите поиск без --no-alignment</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>pieces of %1</source>
        <translation>фрагменты по %1</translation>
    </message>
    <message>
        <source>a block of %1 rows</source>
        <translation>блок строк (%1)</translation>
    </message>
    <message>
        <source>a bit-parallel scan of %1 rows</source>
        <translation>бит-параллельный просмотр строк (%1)</translation>
    </message>
    <message>
        <source>the full scan</source>
        <translation>полный просмотр</translation>
    </message>
    <message>
        <source>aligning everywhere</source>
        <translation>выравнивание всюду</translation>
    </message>
    <message>
        <source>%1 for %2 of %3 pattern strands</source>
        <translation>%1 для %2 из %3 цепей образцов</translation>
    </message>
    <message>
        <source>the %1 back end failed: %2; try --backend auto, which would finish on the CPU</source>
        <translation>сбой вычислителя %1: %2; попробуйте --backend auto, он закончит на CPU</translation>
    </message>
    <message>
        <source>the %1 back end failed (%2); the batch is done again</source>
        <translation>сбой вычислителя %1 (%2); пакет считается заново</translation>
    </message>
    <message>
        <source>--translate needs nucleotide targets, but these are protein; leave it out</source>
        <translation>для --translate нужны нуклеотидные мишени, а эти белковые; уберите его</translation>
    </message>
    <message>
        <source>protein targets have no minus strand; leave out --strand</source>
        <translation>у белковых мишеней нет обратной цепи; уберите --strand</translation>
    </message>
    <message>
        <source>--matrix %1 scores proteins, but the targets are nucleotides; add --translate or --alphabet protein, or take nuc.4.4</source>
        <translation>--matrix %1 оценивает белки, а мишени нуклеотидные; добавьте --translate или --alphabet protein либо возьмите nuc.4.4</translation>
    </message>
    <message>
        <source>--matrix %1 scores nucleotides, but this is a protein search; take one such as blosum62</source>
        <translation>--matrix %1 оценивает нуклеотиды, а поиск белковый; возьмите, например, blosum62</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; is empty; give it a sequence or remove it</source>
        <translation>образец «%1» пуст; задайте ему последовательность или уберите его</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; has %2 residues, over the limit of 100,000; cut it up, or check that patterns and targets are not swapped</source>
        <translation>в образце «%1» остатков: %2, это больше предела в 100,000; разрежьте его или проверьте, не перепутаны ли образцы и мишени</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the pattern &apos;%2&apos; is not a sequence letter; remove it</source>
        <translation>«%1» в образце «%2» — не буква последовательности; уберите этот символ</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the pattern &apos;%2&apos; is not a nucleotide; if this is a protein, add --translate</source>
        <translation>«%1» в образце «%2» — не нуклеотид; если это белок, добавьте --translate</translation>
    </message>
    <message>
        <source>there is no pattern; give --pattern SEQUENCE or --patterns FILE</source>
        <translation>нет образца; укажите --pattern SEQUENCE или --patterns FILE</translation>
    </message>
    <message>
        <source>a hit of &apos;%1&apos; could cover %2 residues, over the limit of 50,000,000; raise --gap-extend or the threshold</source>
        <translation>находка «%1» может занять остатков: %2, это больше предела в 50,000,000; увеличьте --gap-extend или порог</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; is read as degenerate DNA; if it is a protein, add --translate</source>
        <translation>образец «%1» прочитан как вырожденная ДНК; если это белок, добавьте --translate</translation>
    </message>
    <message>
        <source>--%1 %2 is longer than the pattern &apos;%3&apos;; give at most %4</source>
        <translation>--%1 %2 длиннее образца «%3»; укажите не больше %4</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; could score %2, which overflows the limit of 1,000,000,000; scale --match or --matrix down</source>
        <translation>образец «%1» может набрать %2, это больше предела в 1,000,000,000; уменьшите --match или --matrix</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; scores at most %2, so it cannot reach the threshold of %3</source>
        <translation>образец «%1» набирает не больше %2 и не может достичь порога %3</translation>
    </message>
    <message>
        <source>with --%1 %2 the pattern &apos;%3&apos; would match everywhere; give at most %4</source>
        <translation>с --%1 %2 образец «%3» совпадёт везде; укажите не больше %4</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; could score %2, which overflows the limit of -1,000,000,000; scale --gap-extend down</source>
        <translation>образец «%1» может набрать %2, это ниже предела в -1,000,000,000; уменьшите --gap-extend</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; scores above 0 against no letter; check it and the matrix</source>
        <translation>образец «%1» ни с одной буквой не даёт балла выше 0; проверьте его и матрицу</translation>
    </message>
    <message>
        <source>--%1 gives the pattern &apos;%2&apos; a threshold of %3, but the least that beats aligning nothing is %4; raise it, or use --top</source>
        <translation>--%1 даёт образцу «%2» порог %3, а лучше пустого выравнивания только %4 и выше; повысьте его или используйте --top</translation>
    </message>
    <message>
        <source>up to %1 edits (a score of at least %2)</source>
        <translation>правок не больше %1 (балл не ниже %2)</translation>
    </message>
    <message>
        <source>up to %1 mismatches (a score of at least %2)</source>
        <translation>замен не больше %1 (балл не ниже %2)</translation>
    </message>
    <message>
        <source>a score of at least %1 out of %2, which allows about 1 mismatch</source>
        <translation>балл не ниже %1 из %2, то есть примерно 1 замена</translation>
    </message>
    <message>
        <source>a score of at least %1 out of %2, which allows about %3 mismatches</source>
        <translation>балл не ниже %1 из %2, то есть замен примерно %3</translation>
    </message>
    <message>
        <source>the %1 back end cannot run: %2; use --backend cpu</source>
        <translation>вычислитель %1 не может работать: %2; используйте --backend cpu</translation>
    </message>
    <message>
        <source>--device cannot be %1; the %2 back end has the devices 0 to %3</source>
        <translation>--device не может быть %1; у вычислителя %2 устройства от 0 до %3</translation>
    </message>
    <message>
        <source>the %1 back end has only the CPU</source>
        <translation>у вычислителя %1 есть только CPU</translation>
    </message>
    <message>
        <source>it was asked for</source>
        <translation>выбран явно</translation>
    </message>
    <message>
        <source>there is no back end called &apos;%1&apos;</source>
        <translation>нет вычислителя с именем «%1»</translation>
    </message>
    <message>
        <source>no back end can run on the CPU; choose one with --backend</source>
        <translation>ни один вычислитель не работает на CPU; выберите его через --backend</translation>
    </message>
    <message>
        <source>the runtime of %1 takes %2 of RAM, too much for the limit</source>
        <translation>среда выполнения %1 занимает %2 ОЗУ, это слишком много для предела</translation>
    </message>
    <message>
        <source>the job repays the GPU&apos;s start-up</source>
        <translation>задача окупает запуск GPU</translation>
    </message>
    <message>
        <source>the job would not repay a GPU&apos;s start-up</source>
        <translation>задача не окупит запуск GPU</translation>
    </message>
    <message>
        <source>--region names the record &apos;%1&apos;, but the targets have %2; check the spelling</source>
        <translation>--region называет запись «%1», а в мишенях есть %2; проверьте написание</translation>
    </message>
    <message>
        <source>--region starts after its end, but &apos;%1&apos; is linear; swap the positions, or add --circular</source>
        <translation>--region начинается после своего конца, а «%1» линейна; поменяйте позиции местами или добавьте --circular</translation>
    </message>
    <message>
        <source>--region reaches beyond &apos;%1&apos;, which ends at %2; give positions within it</source>
        <translation>--region выходит за «%1», которая кончается на %2; укажите позиции внутри неё</translation>
    </message>
    <message>
        <source>standard input can be read only once; give a file in place of one &apos;-&apos;</source>
        <translation>стандартный ввод читается только один раз; замените один «-» файлом</translation>
    </message>
    <message>
        <source>A file of sequences, plain or gzip; - is standard input</source>
        <translation>Файл последовательностей, обычный или gzip; - означает стандартный ввод</translation>
    </message>
    <message>
        <source>What the targets are; by default their format and letters decide</source>
        <translation>Что представляют собой мишени; по умолчанию решают формат и буквы</translation>
    </message>
    <message>
        <source>A GFF3, GTF or BED file with features of the targets</source>
        <translation>Файл GFF3, GTF или BED с аннотациями мишеней</translation>
    </message>
    <message>
        <source>no file of sequences was given; name one, or - for standard input</source>
        <translation>не указан файл последовательностей; назовите его или - для стандартного ввода</translation>
    </message>
    <message>
        <source>A sequence to look for</source>
        <translation>Последовательность, которую нужно найти</translation>
    </message>
    <message>
        <source>A file of patterns: any sequence format, one a line, or a CSV table</source>
        <translation>Файл образцов: любой формат последовательностей, по одному в строке или таблица CSV</translation>
    </message>
    <message>
        <source>no pattern was given; use --pattern SEQUENCE or --patterns FILE</source>
        <translation>образец не указан; используйте --pattern SEQUENCE или --patterns FILE</translation>
    </message>
    <message>
        <source>%1 files are not written; give -o another extension, or choose a --format</source>
        <translation>файлы %1 не записываются; укажите в -o другое расширение или выберите --format</translation>
    </message>
    <message>
        <source>--%1 gives a table, which cannot be written as %2; take tsv, csv or jsonl</source>
        <translation>--%1 даёт таблицу, которую нельзя записать как %2; возьмите tsv, csv или jsonl</translation>
    </message>
    <message>
        <source>--flank applies only to FASTA; add --format fasta</source>
        <translation>--flank относится только к FASTA; добавьте --format fasta</translation>
    </message>
    <message>
        <source>%1 output needs alignments; leave out --no-alignment</source>
        <translation>для вывода %1 нужны выравнивания; уберите --no-alignment</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output</source>
        <translation>Писать в этот файл, а не в стандартный вывод</translation>
    </message>
    <message>
        <source>By default what the extension of -o says, or else %1</source>
        <translation>По умолчанию — по расширению в -o, иначе %1</translation>
    </message>
    <message>
        <source>In FASTA, add this many residues on each side of a hit</source>
        <translation>В FASTA добавлять столько остатков с каждой стороны находки</translation>
    </message>
    <message>
        <source>the plugin %1 is skipped: %2</source>
        <translation>модуль %1 пропущен: %2</translation>
    </message>
    <message>
        <source>there is already a back end called &apos;%1&apos;</source>
        <translation>вычислитель с именем «%1» уже есть</translation>
    </message>
    <message>
        <source>there is already a task called &apos;%1&apos;</source>
        <translation>задача с именем «%1» уже есть</translation>
    </message>
    <message>
        <source>no plugin offers the task &apos;%1&apos;; check the installation</source>
        <translation>ни один модуль не предоставляет задачу «%1»; проверьте установку</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;; give %3</source>
        <translation>--%1 не может быть «%2»; укажите %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>a size such as 512M or 4G</source>
        <translation>размер, например 512M или 4G</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из: %1</translation>
    </message>
    <message>
        <source>a file&apos;s name</source>
        <translation>имя файла</translation>
    </message>
    <message>
        <source>there is no option --%1</source>
        <translation>нет параметра --%1</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together; %3</source>
        <translation>--%1 и --%2 нельзя использовать вместе; %3</translation>
    </message>
    <message>
        <source>out of memory; close other programs, or give a lower --memory</source>
        <translation>не хватает памяти; закройте другие программы или уменьшите --memory</translation>
    </message>
    <message>
        <source>unexpected failure: %1</source>
        <translation>непредвиденный сбой: %1</translation>
    </message>
    <message>
        <source>the sequence names in %1 do not match: it has &apos;%2&apos; where the sequences have &apos;%3&apos;; rename them in one</source>
        <translation>имена последовательностей в %1 не совпадают: там «%2», а в последовательностях «%3»; переименуйте их в одном из файлов</translation>
    </message>
    <message>
        <source>%1 is not GFF3, GTF or BED; check its first lines</source>
        <translation>%1 — не GFF3, GTF или BED; проверьте его первые строки</translation>
    </message>
    <message>
        <source>%1 holds no features</source>
        <translation>в %1 нет аннотаций</translation>
    </message>
    <message>
        <source>%1: the name &apos;%2&apos; is used by an earlier record too; rename one to tell them apart</source>
        <translation>%1: имя «%2» уже есть у более ранней записи; переименуйте одну, чтобы их различать</translation>
    </message>
    <message>
        <source>%1 records in all repeat an earlier name</source>
        <translation>всего записей с повторным именем: %1</translation>
    </message>
    <message>
        <source>the location is nested more than %1 deep; flatten it</source>
        <translation>вложенность координат глубже %1; упростите их</translation>
    </message>
    <message>
        <source>cannot open %1: %2; check the name and the permissions</source>
        <translation>не удаётся открыть %1: %2; проверьте имя и права доступа</translation>
    </message>
    <message>
        <source>%1 is a folder; name the files in it</source>
        <translation>%1 — папка; укажите файлы в ней</translation>
    </message>
    <message>
        <source>%1 holds no pattern; give sequences as FASTA, one a line, or in a table</source>
        <translation>в %1 нет образцов; задайте последовательности в FASTA, по одной в строке или таблицей</translation>
    </message>
    <message>
        <source>%1: the pattern &apos;%2&apos; has no sequence; add it, or remove the name</source>
        <translation>%1: у образца «%2» нет последовательности; добавьте её или уберите имя</translation>
    </message>
    <message>
        <source>%1: the pattern is empty; give its letters</source>
        <translation>%1: образец пуст; введите его буквы</translation>
    </message>
    <message>
        <source>%1 is a trace without base calls; run the base caller on it first</source>
        <translation>%1 — хроматограмма без распознанных оснований; сначала выполните их распознавание</translation>
    </message>
    <message>
        <source>the gzip data is damaged; copy or download the file again</source>
        <translation>данные gzip повреждены; скопируйте или скачайте файл заново</translation>
    </message>
    <message>
        <source>the gzip data is cut off; copy or download the file again</source>
        <translation>данные gzip оборваны; скопируйте или скачайте файл заново</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>не удаётся открыть %1: %2</translation>
    </message>
    <message>
        <source>reading failed: %1</source>
        <translation>ошибка чтения: %1</translation>
    </message>
    <message>
        <source>this is a zip archive, as .xlsx and .docx files are; unpack it, or save it as CSV or text</source>
        <translation>это архив zip, как файлы .xlsx и .docx; распакуйте его или сохраните как CSV или текст</translation>
    </message>
    <message>
        <source>this is an .xls or .doc document; save it as CSV or plain text</source>
        <translation>это документ .xls или .doc; сохраните его как CSV или простой текст</translation>
    </message>
    <message>
        <source>this is an RTF or PDF document; save it as plain text</source>
        <translation>это документ RTF или PDF; сохраните его как простой текст</translation>
    </message>
    <message>
        <source>this is packed with bzip2, xz or zstd, or twice with gzip; unpack it first</source>
        <translation>файл сжат bzip2, xz или zstd либо дважды gzip; сначала распакуйте его</translation>
    </message>
    <message>
        <source>CRAM files are not read; convert it with samtools fasta</source>
        <translation>файлы CRAM не читаются; преобразуйте его с помощью samtools fasta</translation>
    </message>
    <message>
        <source>this is a web page or XML; download the sequence as FASTA or GenBank</source>
        <translation>это веб-страница или XML; скачайте последовательность как FASTA или GenBank</translation>
    </message>
    <message>
        <source>this alignment format is not read; export the sequences as FASTA</source>
        <translation>этот формат выравнивания не читается; экспортируйте последовательности в FASTA</translation>
    </message>
    <message>
        <source>VCF files are not read; give sequences, or annotations as GFF3, GTF or BED</source>
        <translation>файлы VCF не читаются; укажите последовательности или аннотации в GFF3, GTF или BED</translation>
    </message>
    <message>
        <source>this is a tar archive; unpack it first</source>
        <translation>это архив tar; сначала распакуйте его</translation>
    </message>
    <message>
        <source>%1 is in no format that seqtrawl reads; export it as FASTA or GenBank</source>
        <translation>формат %1 не читается в seqtrawl; экспортируйте его в FASTA или GenBank</translation>
    </message>
    <message>
        <source>%1 is empty; check that it was saved or downloaded whole</source>
        <translation>%1 пуст; проверьте, целиком ли он сохранён или скачан</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a sequence nor a format that seqtrawl reads; if it is a name, put &apos;&gt;&apos; before it</source>
        <translation>«%1» — не последовательность и не формат, который читает seqtrawl; если это имя, поставьте перед ним «&gt;»</translation>
    </message>
    <message>
        <source>text follows the // that ends the sequence; save several sequences as FASTA</source>
        <translation>после //, завершающего последовательность, идёт текст; несколько последовательностей сохраните как FASTA</translation>
    </message>
    <message>
        <source>letters above the first &apos;&gt;&apos; are skipped; if they are a sequence, give it a header</source>
        <translation>буквы выше первого «&gt;» пропущены; если это последовательность, дайте ей заголовок</translation>
    </message>
    <message>
        <source>a FASTQ record should start here, with &apos;@&apos;; check the record above</source>
        <translation>здесь должна начинаться запись FASTQ, с «@»; проверьте запись выше</translation>
    </message>
    <message>
        <source>the record &apos;%1&apos; is cut off; copy or download the file again</source>
        <translation>запись «%1» оборвана; скопируйте или скачайте файл заново</translation>
    </message>
    <message>
        <source>&apos;+%1&apos; follows &apos;@%2&apos;; make the names agree, or leave the &apos;+&apos; alone on its line</source>
        <translation>«+%1» идёт после «@%2»; согласуйте имена или оставьте в строке один «+»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 bases and another number of qualities; repair or remove the record</source>
        <translation>у «%1» оснований: %2, а оценок качества другое число; исправьте или уберите запись</translation>
    </message>
    <message>
        <source>a quality is not between &apos;!&apos; and &apos;~&apos;; repair or remove the record</source>
        <translation>оценка качества вне диапазона от «!» до «~»; исправьте или уберите запись</translation>
    </message>
    <message>
        <source>a BED line needs a name, a start and an end no smaller; repair or remove it</source>
        <translation>в строке BED нужны имя, начало и не меньший конец; исправьте или уберите её</translation>
    </message>
    <message>
        <source>a GFF3 or GTF line needs nine columns, with start, end and strand in 4, 5 and 7; repair or remove it</source>
        <translation>в строке GFF3 или GTF нужны девять столбцов, с началом, концом и цепью в 4, 5 и 7; исправьте или уберите её</translation>
    </message>
    <message>
        <source>this qualifier belongs to no feature; add the feature&apos;s line above it</source>
        <translation>этот квалификатор не относится ни к одной аннотации; добавьте над ним её строку</translation>
    </message>
    <message>
        <source>the record that starts on line %1 is cut off; copy or download the file again</source>
        <translation>запись, начатая в строке %1, оборвана; скопируйте или скачайте файл заново</translation>
    </message>
    <message>
        <source>this stands outside a record, whose first line starts with %1; repair the file</source>
        <translation>это стоит вне записи, первая строка которой начинается с %1; исправьте файл</translation>
    </message>
    <message>
        <source>the record states %1 residues and has %2; those it has are used</source>
        <translation>в записи заявлено остатков: %1, а есть %2; используются имеющиеся</translation>
    </message>
    <message>
        <source>&apos;&gt;&apos; stands inside a sequence; start each header on a line of its own</source>
        <translation>«&gt;» стоит внутри последовательности; начинайте каждый заголовок с новой строки</translation>
    </message>
    <message>
        <source>%1 cannot stand in a sequence; remove it, or write N or X for an unknown residue</source>
        <translation>%1 не может стоять в последовательности; уберите это или пишите N или X для неизвестного остатка</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a DNA letter; correct it, or give --alphabet protein if this is protein</source>
        <translation>«%1» — не буква ДНК; исправьте её или укажите --alphabet protein, если это белок</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be a name or part of the sequence; put a comma after it, or remove the blank</source>
        <translation>«%1» может быть и именем, и частью последовательности; поставьте после него запятую или уберите пробел</translation>
    </message>
    <message>
        <source>the row has over %1 cells; give one pattern a row</source>
        <translation>в строке больше %1 ячеек; задайте по одному образцу в строке</translation>
    </message>
    <message>
        <source>the sequence is not in column %1, as the others are; move it</source>
        <translation>последовательность не в столбце %1, как остальные; перенесите её</translation>
    </message>
    <message>
        <source>this row has no sequence and is skipped</source>
        <translation>в этой строке нет последовательности, она пропущена</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 could both be the sequences; put all in one column, or head just the right one &apos;sequence&apos;</source>
        <translation>%1: последовательности могут быть и в столбце %2, и в %3; соберите все в один столбец или озаглавьте «sequence» только нужный</translation>
    </message>
    <message>
        <source>%1: no column holds sequences; head the right one &apos;sequence&apos;</source>
        <translation>%1: ни в одном столбце нет последовательностей; озаглавьте нужный «sequence»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken for a title; if it is a peptide, write it in capitals</source>
        <translation>«%1» принято за заголовок; если это пептид, запишите его прописными буквами</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is longer than %2 bytes; check that a line break follows it</source>
        <translation>имя «%1» длиннее %2 байт; проверьте, есть ли после него перевод строки</translation>
    </message>
    <message>
        <source>this SAM line is damaged or cut off; repair or remove it</source>
        <translation>эта строка SAM повреждена или оборвана; исправьте или уберите её</translation>
    </message>
    <message>
        <source>the BAM file is damaged or cut off; copy or download it again</source>
        <translation>файл BAM повреждён или оборван; скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>the line is longer than %1; check the file</source>
        <translation>строка длиннее %1; проверьте файл</translation>
    </message>
    <message>
        <source>the file is cut off; copy or download it again</source>
        <translation>файл оборван; скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>the file is damaged; copy or download it again</source>
        <translation>файл повреждён; скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, байт %2</translation>
    </message>
    <message>
        <source>the SnapGene file ends without a sequence; save it again, or export it as GenBank</source>
        <translation>файл SnapGene кончается без последовательности; сохраните его заново или экспортируйте в GenBank</translation>
    </message>
    <message>
        <source>the list of features is damaged; save the file again</source>
        <translation>список аннотаций повреждён; сохраните файл заново</translation>
    </message>
    <message>
        <source>.2bit version %1 is not read; convert the file with twoBitToFa</source>
        <translation>.2bit версии %1 не читается; преобразуйте файл с помощью twoBitToFa</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; runs from 3&apos; to 5&apos;; write it from 5&apos; to 3&apos;</source>
        <translation>%1: «%2» записан от 3&apos; к 5&apos;; запишите его от 5&apos; к 3&apos;</translation>
    </message>
    <message>
        <source>%1: %2 in &apos;%3&apos; is not a residue; give one sequence, without labels or modifications</source>
        <translation>%1: %2 в «%3» — не остаток; задайте одну последовательность, без меток и модификаций</translation>
    </message>
    <message>
        <source>these results cannot be written as %1; choose another --format</source>
        <translation>эти результаты нельзя записать как %1; выберите другой --format</translation>
    </message>
    <message>
        <source>this format needs alignments, which these hits lack; search again without --no-alignment</source>
        <translation>этому формату нужны выравнивания, которых у находок нет; повторите поиск без --no-alignment</translation>
    </message>
    <message>
        <source>protein</source>
        <translation>белок</translation>
    </message>
    <message>
        <source>%1: this record has no sequence; records like it are passed over</source>
        <translation>%1: у этой записи нет последовательности; такие записи пропускаются</translation>
    </message>
    <message>
        <source>%1 holds annotations and no sequence; give it to --annotations, beside a file of sequences</source>
        <translation>в %1 есть аннотации, но нет последовательности; передайте его в --annotations вместе с файлом последовательностей</translation>
    </message>
    <message>
        <source>%1 holds no sequence; check that it was saved or downloaded whole</source>
        <translation>в %1 нет последовательности; проверьте, целиком ли он сохранён или скачан</translation>
    </message>
    <message>
        <source>%1 is %2 but %3 is %4; search them one at a time, or give --alphabet</source>
        <translation>%1 — %2, а %3 — %4; ищите в них по очереди или укажите --alphabet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 but the first target is %3; search them one at a time, or give --alphabet</source>
        <translation>«%1» — %2, а первая мишень — %3; ищите в них по очереди или укажите --alphabet</translation>
    </message>
    <message>
        <source>BED cannot cross the origin, so a hit that does has a line for each side</source>
        <translation>BED не может пересекать начало координат, поэтому у такой находки по строке на каждую сторону</translation>
    </message>
    <message>
        <source>BED holds only features, and the input has none</source>
        <translation>BED хранит только аннотации, а во входных данных их нет</translation>
    </message>
    <message>
        <source>%1 features have no place on their sequence and are left out of BED</source>
        <translation>аннотации без места на последовательности (%1) не попали в BED</translation>
    </message>
    <message>
        <source>the input has features and no sequence, so it cannot be FASTA; use --format gff3 or bed</source>
        <translation>во входных данных есть аннотации, но нет последовательности, поэтому FASTA невозможен; используйте --format gff3 или bed</translation>
    </message>
    <message>
        <source>records without a sequence, such as &apos;%1&apos;, are left out of FASTA</source>
        <translation>записи без последовательности, например «%1», не попали в FASTA</translation>
    </message>
    <message>
        <source>%1 features have no place on their sequence and are left out of GFF3</source>
        <translation>аннотации без места на последовательности (%1) не попали в GFF3</translation>
    </message>
    <message>
        <source>PAF cannot cross the origin, so a hit that does ends past its target&apos;s length</source>
        <translation>PAF не может пересекать начало координат, поэтому такая находка кончается за длиной мишени</translation>
    </message>
    <message>
        <source>SAM and BAM hold only nucleotides; write protein hits as paf, gff3 or tsv</source>
        <translation>SAM и BAM хранят только нуклеотиды; белковые находки запишите как paf, gff3 или tsv</translation>
    </message>
    <message>
        <source>SAM limits the names of targets, so &apos;%1&apos; is written as &apos;%2&apos;, and others likewise</source>
        <translation>SAM ограничивает имена мишеней, поэтому «%1» записано как «%2», и остальные так же</translation>
    </message>
    <message>
        <source>BAM cannot hold a target of %1 bases; use --format sam</source>
        <translation>BAM не вмещает мишень длиной %1; используйте --format sam</translation>
    </message>
    <message>
        <source>cannot write to %1: %2; check the folder, its permissions and the free space</source>
        <translation>не удаётся записать в %1: %2; проверьте папку, права доступа и свободное место</translation>
    </message>
    <message>
        <source>Measure devices</source>
        <translation>Измерение устройств</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>Список устройств</translation>
    </message>
    <message>
        <source>The speeds are saved in %1, for --backend auto.</source>
        <translation>Скорости сохранены в %1 для --backend auto.</translation>
    </message>
    <message>
        <source>List the CPU&apos;s instruction sets and the GPUs, and why any cannot be used</source>
        <translation>Перечислить наборы команд CPU и GPU, с причинами недоступности</translation>
    </message>
    <message>
        <source>Measure each one&apos;s speed and transfers, check its results, and save the speeds for --backend auto</source>
        <translation>Измерить скорость и передачу данных каждого, проверить результаты и сохранить скорости для --backend auto</translation>
    </message>
    <message>
        <source>there is no built-in matrix &apos;%1&apos;; `seqtrawl matrices` lists them</source>
        <translation>нет встроенной матрицы «%1»; их перечисляет `seqtrawl matrices`</translation>
    </message>
    <message>
        <source>List matrices</source>
        <translation>Список матриц</translation>
    </message>
    <message>
        <source>List the built-in scoring matrices, or print one</source>
        <translation>Перечислить встроенные матрицы или вывести одну</translation>
    </message>
    <message>
        <source>The matrix to print</source>
        <translation>Матрица для вывода</translation>
    </message>
    <message>
        <source>the speeds cannot be saved in %1; check that its folder can be written</source>
        <translation>не удаётся сохранить скорости в %1; проверьте, доступна ли папка для записи</translation>
    </message>
    <message>
        <source>%1 holds no records; check that it was saved or downloaded whole</source>
        <translation>в %1 нет записей; проверьте, целиком ли он сохранён или скачан</translation>
    </message>
    <message>
        <source>List records</source>
        <translation>Список записей</translation>
    </message>
    <message>
        <source>Convert records</source>
        <translation>Преобразование записей</translation>
    </message>
    <message>
        <source>A file of sequences or annotations, plain or gzip; - is standard input</source>
        <translation>Файл последовательностей или аннотаций, обычный или gzip; - означает стандартный ввод</translation>
    </message>
    <message>
        <source>List each record&apos;s name, length, alphabet, topology and number of features</source>
        <translation>Вывести имя, длину, алфавит, топологию и число аннотаций каждой записи</translation>
    </message>
    <message>
        <source>Write sequences and their features as FASTA, GenBank, GFF3 or BED</source>
        <translation>Записать последовательности и их аннотации в FASTA, GenBank, GFF3 или BED</translation>
    </message>
    <message>
        <source>Reward for a matching letter. For protein it replaces the matrix</source>
        <translation>Награда за совпавшую букву. Для белка заменяет матрицу</translation>
    </message>
    <message>
        <source>Penalty for a mismatch, as a positive number</source>
        <translation>Штраф за замену, положительным числом</translation>
    </message>
    <message>
        <source>A gap of k residues costs this + k x --gap-extend</source>
        <translation>Гэп из k остатков стоит это значение + k x --gap-extend</translation>
    </message>
    <message>
        <source>Penalty for each residue of a gap</source>
        <translation>Штраф за каждый остаток гэпа</translation>
    </message>
    <message>
        <source>A name from `seqtrawl matrices`, or a file in NCBI&apos;s format. For protein the default is blosum62</source>
        <translation>Имя из `seqtrawl matrices` или файл в формате NCBI. Для белка по умолчанию blosum62</translation>
    </message>
    <message>
        <source>Keep hits with this percentage of the pattern&apos;s best possible score</source>
        <translation>Оставлять находки с таким процентом от наибольшего возможного балла образца</translation>
    </message>
    <message>
        <source>Keep hits with this score</source>
        <translation>Оставлять находки с таким баллом</translation>
    </message>
    <message>
        <source>Align any part of the pattern, or the whole of it</source>
        <translation>Выравнивать любую часть образца или весь образец</translation>
    </message>
    <message>
        <source>Keep sites where the whole pattern has at most N mismatches and no gap</source>
        <translation>Оставлять сайты, где у всего образца не больше N замен и нет гэпов</translation>
    </message>
    <message>
        <source>Keep sites within N mismatches, insertions and deletions of the whole pattern</source>
        <translation>Оставлять сайты не дальше N замен, вставок и делеций от всего образца</translation>
    </message>
    <message>
        <source>Keep only hits whose last N pattern letters all match, such as a PAM</source>
        <translation>Оставлять только находки, где совпадают все последние N букв образца, например PAM</translation>
    </message>
    <message>
        <source>Keep only hits whose first N pattern letters all match</source>
        <translation>Оставлять только находки, где совпадают все первые N букв образца</translation>
    </message>
    <message>
        <source>Keep each pattern&apos;s N best hits. Without a threshold, however low they score</source>
        <translation>Оставлять N лучших находок каждого образца. Без порога — при любом балле</translation>
    </message>
    <message>
        <source>Drop a hit that overlaps a better one, or that has the same start, or drop none, which is the default with --max-mismatches</source>
        <translation>Отбрасывать находку, которая перекрывает лучшую или имеет то же начало, либо не отбрасывать ничего (по умолчанию с --max-mismatches)</translation>
    </message>
    <message>
        <source>Skip the backtrace, and print . from matches to cigar</source>
        <translation>Пропустить обратный проход и выводить . в столбцах от matches до cigar</translation>
    </message>
    <message>
        <source>The strands to search</source>
        <translation>Цепи, в которых искать</translation>
    </message>
    <message>
        <source>Search for a protein in three frames of each strand</source>
        <translation>Искать белок в трёх рамках каждой цепи</translation>
    </message>
    <message>
        <source>NCBI&apos;s number of the genetic code for --translate</source>
        <translation>Номер генетического кода NCBI для --translate</translation>
    </message>
    <message>
        <source>Treat every record as circular, whatever its file says</source>
        <translation>Считать все записи кольцевыми, что бы ни говорил файл</translation>
    </message>
    <message>
        <source>Treat every record as linear</source>
        <translation>Считать все записи линейными</translation>
    </message>
    <message>
        <source>Search only this stretch, counted from 1</source>
        <translation>Искать только на этом участке; счёт с 1</translation>
    </message>
    <message>
        <source>Print a row for each pattern: its best score, and its sites by number of differences</source>
        <translation>Выводить по строке на образец: лучший балл и сайты по числу отличий</translation>
    </message>
    <message>
        <source>Take the patterns two by two as primers, and print their products</source>
        <translation>Брать образцы по два как праймеры и выводить их продукты</translation>
    </message>
    <message>
        <source>The largest product for --pairs</source>
        <translation>Наибольший продукт для --pairs</translation>
    </message>
    <message>
        <source>What computes the scores. auto takes a GPU when the job repays its start-up</source>
        <translation>Что вычисляет баллы. auto берёт GPU, когда задача окупает его запуск</translation>
    </message>
    <message>
        <source>The GPUs to use, by their numbers in `seqtrawl devices`</source>
        <translation>Какие GPU использовать, по номерам из `seqtrawl devices`</translation>
    </message>
    <message>
        <source>The threads to use. The default is one for each core</source>
        <translation>Число потоков. По умолчанию по одному на ядро</translation>
    </message>
    <message>
        <source>The most residues that one part of a target owns</source>
        <translation>Наибольшее число остатков в одной части мишени</translation>
    </message>
    <message>
        <source>The most RAM for the whole process, such as 512M. The default is what is free</source>
        <translation>Предел ОЗУ для всего процесса, например 512M. По умолчанию — сколько свободно</translation>
    </message>
    <message>
        <source>The most memory to allocate on each GPU. The default is what is free</source>
        <translation>Предел памяти на каждом GPU. По умолчанию — сколько свободно</translation>
    </message>
    <message>
        <source>Score every position, also where no hit can be</source>
        <translation>Оценивать каждую позицию, даже там, где находок быть не может</translation>
    </message>
    <message>
        <source>Print the time of each stage, the speed and the memory used, on standard error</source>
        <translation>Вывести в поток ошибок время каждого этапа, скорость и занятую память</translation>
    </message>
    <message>
        <source>--region cannot be &apos;%1&apos;; give NAME:FROM-TO, counted from 1, such as chr1:1,000-2,000</source>
        <translation>--region не может быть «%1»; укажите ИМЯ:ОТ-ДО со счётом с 1, например chr1:1,000-2,000</translation>
    </message>
    <message>
        <source>--device cannot be &apos;%1&apos;; give numbers from `seqtrawl devices`, such as 0 or 0,1, or all</source>
        <translation>--device не может быть «%1»; укажите номера из `seqtrawl devices`, например 0 или 0,1, либо all</translation>
    </message>
    <message>
        <source>each prints a table of its own</source>
        <translation>каждый выводит свою таблицу</translation>
    </message>
    <message>
        <source>differences are counted in the alignments</source>
        <translation>отличия считаются по выравниваниям</translation>
    </message>
    <message>
        <source>primers are nucleotides</source>
        <translation>праймеры состоят из нуклеотидов</translation>
    </message>
    <message>
        <source>--pairs needs both strands; leave out --strand</source>
        <translation>для --pairs нужны обе цепи; уберите --strand</translation>
    </message>
    <message>
        <source>--max-product has no use without --pairs; add that, or leave it out</source>
        <translation>--max-product бесполезен без --pairs; добавьте второй или уберите первый</translation>
    </message>
    <message>
        <source>--translate needs nucleotide targets, but --alphabet says that they are protein; leave one out</source>
        <translation>для --translate нужны нуклеотидные мишени, а --alphabet называет их белковыми; уберите одно из двух</translation>
    </message>
    <message>
        <source>give one threshold</source>
        <translation>укажите один порог</translation>
    </message>
    <message>
        <source>differences are counted, not scored</source>
        <translation>отличия считаются, а не оцениваются в баллах</translation>
    </message>
    <message>
        <source>differences are counted over the whole pattern</source>
        <translation>отличия считаются по всему образцу</translation>
    </message>
    <message>
        <source>give one of them</source>
        <translation>укажите что-то одно</translation>
    </message>
    <message>
        <source>the matrix gives the score of every pair</source>
        <translation>балл каждой пары задаёт матрица</translation>
    </message>
    <message>
        <source>--genetic-code has no use without --translate; add that, or leave it out</source>
        <translation>--genetic-code бесполезен без --translate; добавьте второй или уберите первый</translation>
    </message>
    <message>
        <source>--device chooses a GPU, but --backend %1 uses none; leave one out</source>
        <translation>--device выбирает GPU, а --backend %1 их не использует; уберите одно из двух</translation>
    </message>
    <message>
        <source>--matrix &apos;%1&apos; is no built-in matrix and no readable file; `seqtrawl matrices` lists the names</source>
        <translation>--matrix «%1» — не встроенная матрица и не читаемый файл; имена перечисляет `seqtrawl matrices`</translation>
    </message>
    <message>
        <source>%1 is over 1 MiB, too large for a matrix; check the file&apos;s name</source>
        <translation>%1 больше 1 МиБ, это слишком много для матрицы; проверьте имя файла</translation>
    </message>
    <message>
        <source>about %1, of up to %2 letters</source>
        <translation>около %1, длиной до %2</translation>
    </message>
    <message>
        <source>of up to %1 letters</source>
        <translation>длиной до %1</translation>
    </message>
    <message>
        <source>%1 letters</source>
        <translation>букв: %1</translation>
    </message>
    <message>
        <source>back end: %1 (%2), %3 threads</source>
        <translation>вычислитель: %1 (%2), потоков: %3</translation>
    </message>
    <message>
        <source>pruning: %1; given up for %2</source>
        <translation>отсечение: %1; отменено для %2</translation>
    </message>
    <message>
        <source>searched: %1 letters in %2 parts and %3 batches, in %4 s</source>
        <translation>просмотрено букв: %1, частей: %2, пакетов: %3, за %4 с</translation>
    </message>
    <message>
        <source>seconds, summed over threads: start %1, read %2, encode %3, prune %4, scan %5, resolve %6, trace %7, write %8</source>
        <translation>секунды, суммарно по потокам: запуск %1, чтение %2, кодирование %3, отсечение %4, просмотр %5, уточнение %6, обратный проход %7, запись %8</translation>
    </message>
    <message>
        <source>GCUPS: %1 scored; a full scan in the same time would need %2</source>
        <translation>GCUPS: оценено %1; полному просмотру за то же время понадобилось бы %2</translation>
    </message>
    <message>
        <source>hits: %1, of which %2 were traced on the device</source>
        <translation>находок: %1, из них с обратным проходом на устройстве: %2</translation>
    </message>
    <message>
        <source>RAM: %1 estimated, %2 used</source>
        <translation>ОЗУ: оценка %1, занято %2</translation>
    </message>
    <message>
        <source>GPU memory: %1 estimated, %2 used</source>
        <translation>Память GPU: оценка %1, занято %2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>--pairs takes the patterns two by two, but there are %1; add the missing primer</source>
        <translation>--pairs берёт образцы по два, а их %1; добавьте недостающий праймер</translation>
    </message>
    <message>
        <source>--pairs needs nucleotide targets, but these are protein; leave it out</source>
        <translation>для --pairs нужны нуклеотидные мишени, а эти белковые; уберите его</translation>
    </message>
    <message>
        <source>Looking for %1.</source>
        <translation>Условие поиска: %1.</translation>
    </message>
    <message>
        <source>No hit. Try --top 5 for the best matches, a lower --min-percent, or --max-mismatches.</source>
        <translation>Находок нет. Попробуйте --top 5 для лучших совпадений, меньший --min-percent или --max-mismatches.</translation>
    </message>
    <message>
        <source>Hits found: %1.</source>
        <translation>Находок: %1.</translation>
    </message>
    <message>
        <source>Hits found: %1. Overlapping ones dropped: %2.</source>
        <translation>Находок: %1. Отброшено перекрывающихся: %2.</translation>
    </message>
    <message>
        <source>Find every site where a pattern aligns well enough</source>
        <translation>Найти все сайты, где образец выравнивается достаточно хорошо</translation>
    </message>
    <message>
        <source>this processor does not have it</source>
        <translation>у этого процессора его нет</translation>
    </message>
    <message>
        <source>its compute capability is %1.%2, and 7.5 is needed</source>
        <translation>его compute capability — %1.%2, а нужна 7.5</translation>
    </message>
    <message>
        <source>there is no NVIDIA driver for CUDA %1</source>
        <translation>нет драйвера NVIDIA для CUDA %1</translation>
    </message>
    <message>
        <source>no NVIDIA GPU was found (%1)</source>
        <translation>не найден GPU NVIDIA (%1)</translation>
    </message>
    <message>
        <source>CUDA failed in %1: %2</source>
        <translation>сбой CUDA в %1: %2</translation>
    </message>
    <message>
        <source>OpenCL failed in %1: %2</source>
        <translation>сбой OpenCL в %1: %2</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>ошибка %1</translation>
    </message>
    <message>
        <source>it has %1, and OpenCL 1.2 is needed</source>
        <translation>у него %1, а нужен OpenCL 1.2</translation>
    </message>
    <message>
        <source>its driver reports that it or its compiler is not available</source>
        <translation>драйвер сообщает, что устройство или его компилятор недоступны</translation>
    </message>
    <message>
        <source>it has less than 32 work-items or 32 KiB of local memory to a group</source>
        <translation>у него меньше 32 рабочих элементов или 32 КиБ локальной памяти на группу</translation>
    </message>
    <message>
        <source>no OpenCL driver is installed</source>
        <translation>драйвер OpenCL не установлен</translation>
    </message>
    <message>
        <source>the OpenCL driver cannot build the kernels: %1</source>
        <translation>драйвер OpenCL не может собрать ядра: %1</translation>
    </message>
    <message>
        <source>an annotation needs a start and an end, counted from 1, with the start first</source>
        <translation>аннотации нужны начало и конец со счётом с 1, начало — первым</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no annotation; give objects with a name, a start and an end</source>
        <translation>«%1» — не аннотация; задайте объекты с name, start и end</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sequence letter; remove it</source>
        <translation>«%1» — не буква последовательности; уберите этот символ</translation>
    </message>
    <message>
        <source>an array of %1 items is over the limit of 50,000,000</source>
        <translation>массив из %1 элементов больше предела в 50,000,000</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no sequence; make one with sequenceFromText()</source>
        <translation>«%1» — не последовательность; создайте её через sequenceFromText()</translation>
    </message>
    <message>
        <source>an alignment is an array of rows, each with a name and equally many letters</source>
        <translation>выравнивание — это массив строк, у каждой имя и одинаковое число букв</translation>
    </message>
    <message>
        <source>give search() either files or sequences, not both</source>
        <translation>передайте в search() либо файлы, либо последовательности</translation>
    </message>
    <message>
        <source>with these options the search gives no hits; run it from the command line</source>
        <translation>с этими параметрами поиск даёт не находки; запустите его из командной строки</translation>
    </message>
    <message>
        <source>%1 holds the targets&apos; letters, which a search of files does not keep; search what seqtrawl.read() gives</source>
        <translation>%1 содержит буквы мишеней, а поиск по файлам их не хранит; ищите в том, что даёт seqtrawl.read()</translation>
    </message>
    <message>
        <source>%1 holds no records</source>
        <translation>в %1 нет записей</translation>
    </message>
    <message>
        <source>there are no objects of the type &apos;%1&apos;; give OT_SEQUENCE or OT_ANNOTATIONS</source>
        <translation>нет объектов типа «%1»; укажите OT_SEQUENCE или OT_ANNOTATIONS</translation>
    </message>
    <message>
        <source>the document &apos;%1&apos; has no %2 called &apos;%3&apos;</source>
        <translation>в документе «%1» нет %2 с именем «%3»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 sequences and %3 tables of annotations, but &apos;%4&apos; has %5 and %6</source>
        <translation>в «%1» последовательностей: %2, таблиц аннотаций: %3, а в «%4» — %5 и %6</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no annotations, but the other document has</source>
        <translation>в «%1» нет аннотаций, а в другом документе есть</translation>
    </message>
    <message>
        <source>table %1 has %2 annotations in &apos;%3&apos;, but %4 in &apos;%5&apos;</source>
        <translation>в таблице %1 аннотаций: %2 в «%3», но %4 в «%5»</translation>
    </message>
    <message>
        <source>table %1 has an annotation at %2 in &apos;%3&apos;, but not in &apos;%4&apos;</source>
        <translation>в таблице %1 есть аннотация на %2 в «%3», но не в «%4»</translation>
    </message>
    <message>
        <source>the program did not start in %1: %2</source>
        <translation>программа не запустилась в %1: %2</translation>
    </message>
    <message>
        <source>the output lacks &apos;%1&apos;; it ends: %2</source>
        <translation>в выводе нет «%1»; он кончается так: %2</translation>
    </message>
    <message>
        <source>the output holds &apos;%1&apos;; it ends: %2</source>
        <translation>в выводе есть «%1»; он кончается так: %2</translation>
    </message>
    <message>
        <source>the program crashed: %1</source>
        <translation>программа аварийно завершилась: %1</translation>
    </message>
    <message>
        <source>the program failed with status %1: %2</source>
        <translation>программа завершилась с кодом %1: %2</translation>
    </message>
    <message>
        <source>it has no step, so it would test nothing</source>
        <translation>в нём нет шагов, и он ничего бы не проверил</translation>
    </message>
    <message>
        <source>line %1: &lt;%2&gt; is an unknown tag</source>
        <translation>строка %1: &lt;%2&gt; — неизвестный тег</translation>
    </message>
    <message>
        <source>line %1, &lt;%2&gt;: %3</source>
        <translation>строка %1, &lt;%2&gt;: %3</translation>
    </message>
    <message>
        <source>run tests</source>
        <translation>запуск тестов</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>не удаётся создать временную папку: %1</translation>
    </message>
    <message>
        <source>timed out after %1 s</source>
        <translation>время вышло через %1 с</translation>
    </message>
    <message>
        <source>the suite excludes it</source>
        <translation>набор его исключает</translation>
    </message>
    <message>
        <source>line %1: &lt;%2&gt; is an unknown tag in a suite</source>
        <translation>строка %1: &lt;%2&gt; — неизвестный тег в наборе</translation>
    </message>
    <message>
        <source>line %1: there is no folder %2</source>
        <translation>строка %1: нет папки %2</translation>
    </message>
    <message>
        <source>line %1: tests cannot be in the format &apos;%2&apos;; give XML</source>
        <translation>строка %1: тесты не могут быть в формате «%2»; укажите XML</translation>
    </message>
    <message>
        <source>it holds no test</source>
        <translation>в нём нет тестов</translation>
    </message>
    <message>
        <source>tags nest more than %1 deep</source>
        <translation>вложенность тегов глубже %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 is no whole number</source>
        <translation>«%1» в %2 — не целое число</translation>
    </message>
    <message>
        <source>&lt;%1&gt; lacks the attribute %2</source>
        <translation>у &lt;%1&gt; нет атрибута %2</translation>
    </message>
    <message>
        <source>no earlier step has the index &apos;%1&apos;</source>
        <translation>ни у одного из предыдущих шагов нет индекса «%1»</translation>
    </message>
    <message>
        <source>the folder %1 holds no file to read; check it and the name filters</source>
        <translation>в папке %1 нет файлов для чтения; проверьте её и фильтры имён</translation>
    </message>
    <message>
        <source>a message came without a sequence; check what the slot &apos;sequence&apos; is bound to</source>
        <translation>пришло сообщение без последовательности; проверьте, к чему привязан слот «sequence»</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; give %2</source>
        <translation>Неверное значение «%1»; укажите %2</translation>
    </message>
    <message>
        <source>workflow %1</source>
        <translation>схема %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записан %1.</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; reaches beyond &apos;%2&apos;; check that both are of the same sequence</source>
        <translation>аннотация «%1» выходит за «%2»; проверьте, относятся ли они к одной последовательности</translation>
    </message>
    <message>
        <source>the workflow has no element; add some</source>
        <translation>в схеме нет элементов; добавьте их</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is kept, but has no effect</source>
        <translation>«%1» сохраняется, но ни на что не влияет</translation>
    </message>
    <message>
        <source>line %1 of the script: %2</source>
        <translation>строка %1 сценария: %2</translation>
    </message>
    <message>
        <source>%1 (use --%2 option)</source>
        <translation>%1 (используйте параметр --%2)</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 в %2: %3</translation>
    </message>
    <message>
        <source>there is no element &apos;%1&apos; in seqtrawl; remove or replace it</source>
        <translation>в seqtrawl нет элемента «%1»; уберите или замените его</translation>
    </message>
    <message>
        <source>%1 has no such attribute, so it is ignored</source>
        <translation>у %1 нет такого атрибута, он пропущен</translation>
    </message>
    <message>
        <source>it takes one value, not a list of files</source>
        <translation>здесь нужно одно значение, а не список файлов</translation>
    </message>
    <message>
        <source>the script is empty; write one</source>
        <translation>сценарий пуст; напишите его</translation>
    </message>
    <message>
        <source>Required parameter has no datasets specified: Input file(s)</source>
        <translation>Для обязательного параметра не заданы данные: входные файлы</translation>
    </message>
    <message>
        <source>an entry names no file; write file:PATH or dir:PATH</source>
        <translation>в элементе списка не указан файл; напишите file:PATH или dir:PATH</translation>
    </message>
    <message>
        <source>a flag is made of letters, digits and dashes; rename &apos;%1&apos;</source>
        <translation>флаг состоит из букв, цифр и дефисов; переименуйте «%1»</translation>
    </message>
    <message>
        <source>the flag --%1 is taken; rename it</source>
        <translation>флаг --%1 занят; переименуйте его</translation>
    </message>
    <message>
        <source>%1 has no such attribute, so --%2 has no effect</source>
        <translation>у %1 нет такого атрибута, поэтому --%2 ни на что не влияет</translation>
    </message>
    <message>
        <source>%1 writes %2 too; give one of them another file</source>
        <translation>%1 тоже пишет в %2; дайте одному из них другой файл</translation>
    </message>
    <message>
        <source>a sequence</source>
        <translation>последовательность</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>аннотации</translation>
    </message>
    <message>
        <source>the hits of a search</source>
        <translation>находки поиска</translation>
    </message>
    <message>
        <source>an alignment</source>
        <translation>выравнивание</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>таблица</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>it has no input &apos;%1&apos;; its inputs are %2</source>
        <translation>у него нет входа «%1»; его входы: %2</translation>
    </message>
    <message>
        <source>there is no element &apos;%1&apos;; check the spelling</source>
        <translation>нет элемента «%1»; проверьте написание</translation>
    </message>
    <message>
        <source>it has no output &apos;%1&apos;; check the link</source>
        <translation>у него нет выхода «%1»; проверьте связь</translation>
    </message>
    <message>
        <source>the link %1 makes a cycle; remove it</source>
        <translation>связь %1 образует цикл; уберите её</translation>
    </message>
    <message>
        <source>the link %1 is there twice; remove one</source>
        <translation>связь %1 указана дважды; уберите одну</translation>
    </message>
    <message>
        <source>it has no slot &apos;%1&apos;; its slots are %2</source>
        <translation>у него нет слота «%1»; его слоты: %2</translation>
    </message>
    <message>
        <source>%1 is not upstream of %2; link them, or bind the slot to another element</source>
        <translation>%1 не стоит перед %2; свяжите их или привяжите слот к другому элементу</translation>
    </message>
    <message>
        <source>it takes %1, but %2 holds %3</source>
        <translation>ожидается: %1, а в %2 — %3</translation>
    </message>
    <message>
        <source>nothing is linked to its input &apos;%1&apos;; add a link</source>
        <translation>к его входу «%1» ничего не подключено; добавьте связь</translation>
    </message>
    <message>
        <source>this slot of its input &apos;%1&apos; needs %2; bind it to an element that sends that</source>
        <translation>этот слот входа «%1» ожидает: %2; привяжите его к элементу, который это отправляет</translation>
    </message>
    <message>
        <source>its output is not linked, so its results are lost</source>
        <translation>его выход не подключён, поэтому результаты теряются</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; is no hit of a search, or a script has moved it; write it as an annotation</source>
        <translation>аннотация «%1» — не находка поиска, или её сдвинул сценарий; запишите её как аннотацию</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Runs JavaScript on each message. It reads in_sequence or in_annotations, and sets out_sequence or out_annotations; null drops the message.</source>
        <translation>Выполняет JavaScript для каждого сообщения. Он читает in_sequence или in_annotations и задаёт out_sequence или out_annotations; null отбрасывает сообщение.</translation>
    </message>
    <message>
        <source>the JavaScript to run</source>
        <translation>выполняемый JavaScript</translation>
    </message>
    <message>
        <source>the variable %1 of the script</source>
        <translation>переменная %1 сценария</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; give a number</source>
        <translation>Неверное значение «%1»; укажите число</translation>
    </message>
    <message>
        <source>%1, line %2: a slot cannot be &apos;%3&apos;; give seq, ann_table, malignment or string</source>
        <translation>%1, строка %2: слот не может быть «%3»; укажите seq, ann_table, malignment или string</translation>
    </message>
    <message>
        <source>%1, line %2: this declares no script element (%3); only .usa files can be included</source>
        <translation>%1, строка %2: здесь не объявлен элемент-сценарий (%3); включать можно только файлы .usa</translation>
    </message>
    <message>
        <source>%1 includes itself, so the include is recursive; remove it</source>
        <translation>%1 включает сам себя, то есть включение рекурсивно; уберите его</translation>
    </message>
    <message>
        <source>%1 is a workflow, and only .usa files can be included; copy its elements into this one</source>
        <translation>%1 — схема, а включать можно только файлы .usa; скопируйте её элементы в эту</translation>
    </message>
    <message>
        <source>a workflow cannot pass on results of this kind; run the task from the command line</source>
        <translation>схема не может передавать результаты такого рода; запустите задачу из командной строки</translation>
    </message>
    <message>
        <source>with these options the task gives no hits; run it from the command line</source>
        <translation>с этими параметрами задача даёт не находки; запустите её из командной строки</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>Задача: %1</translation>
    </message>
    <message>
        <source>cannot read %1: there is no such file; check its name</source>
        <translation>не удаётся прочитать %1: такого файла нет; проверьте имя</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>%1 is over the limit of 1 MiB; check that it is the right file</source>
        <translation>%1 больше предела в 1 МиБ; проверьте, тот ли это файл</translation>
    </message>
    <message>
        <source>write an include as: include &quot;FILE&quot; as &quot;TYPE&quot;</source>
        <translation>включение записывается так: include &quot;FILE&quot; as &quot;TYPE&quot;</translation>
    </message>
    <message>
        <source>`workflow NAME {` is missing here</source>
        <translation>здесь не хватает `workflow NAME {`</translation>
    </message>
    <message>
        <source>text follows the workflow&apos;s last }; check the braces</source>
        <translation>после последней } схемы идёт текст; проверьте скобки</translation>
    </message>
    <message>
        <source>a workflow may have up to %1 entries of this kind; split it</source>
        <translation>в схеме может быть до %1 записей такого рода; разделите её</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form %2</source>
        <translation>«%1» не имеет вида %2</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; has a dot; rename the element</source>
        <translation>в идентификаторе «%1» есть точка; переименуйте элемент</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is taken, on line %2; rename one of the elements</source>
        <translation>идентификатор «%1» занят в строке %2; переименуйте один из элементов</translation>
    </message>
    <message>
        <source>the element &apos;%1&apos; has no %2; add %2:...</source>
        <translation>у элемента «%1» нет %2; добавьте %2:...</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no alias; add alias:FLAG</source>
        <translation>у «%1» нет псевдонима; добавьте alias:FLAG</translation>
    </message>
    <message>
        <source>%1 is not text; check that it is a .uwl file</source>
        <translation>%1 — не текст; проверьте, файл ли это .uwl</translation>
    </message>
    <message>
        <source>%1, line 1: a workflow starts with #@UGENE_WORKFLOW; check that this is a .uwl file</source>
        <translation>%1, строка 1: схема начинается с #@UGENE_WORKFLOW; проверьте, файл ли это .uwl</translation>
    </message>
    <message>
        <source>a quotation mark is never closed; add the second one</source>
        <translation>кавычка не закрыта; добавьте вторую</translation>
    </message>
    <message>
        <source>blocks nest more than %1 deep; check the braces</source>
        <translation>вложенность блоков глубже %1; проверьте скобки</translation>
    </message>
    <message>
        <source>this { is never closed; add its }</source>
        <translation>эта { не закрыта; добавьте }</translation>
    </message>
    <message>
        <source>a { is missing here</source>
        <translation>здесь не хватает {</translation>
    </message>
    <message>
        <source>a name is missing before &apos;%1&apos;; write name:value, with the value in quotes if it holds spaces or punctuation</source>
        <translation>перед «%1» не хватает имени; пишите имя:значение, а значение с пробелами или знаками берите в кавычки</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands alone; write name:value, with the value in quotes if it holds spaces or punctuation</source>
        <translation>«%1» стоит отдельно; пишите имя:значение, а значение с пробелами или знаками берите в кавычки</translation>
    </message>
    <message>
        <source>the braces in %1 of %2 do not pair up, so the file could not be read again; mend the script</source>
        <translation>скобки в %1 элемента %2 непарные, и файл нельзя было бы прочитать снова; исправьте сценарий</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a protein, and this needs nucleotides; check the input</source>
        <translation>«%1» — белок, а здесь нужны нуклеотиды; проверьте входные данные</translation>
    </message>
    <message>
        <source>%1 has no element &apos;%2&apos;; check the spelling</source>
        <translation>в %1 нет элемента «%2»; проверьте написание</translation>
    </message>
    <message>
        <source>there is no name to filter by; give some, or a file of them</source>
        <translation>нет имён для фильтра; укажите их или файл с ними</translation>
    </message>
    <message>
        <source>the annotation &apos;%1&apos; is no hit of a search; bind the slot to hits alone</source>
        <translation>аннотация «%1» — не находка поиска; привяжите слот только к находкам</translation>
    </message>
    <message>
        <source>this filter needs alignments; switch off no-alignment in the search</source>
        <translation>этому фильтру нужны выравнивания; выключите no-alignment в поиске</translation>
    </message>
    <message>
        <source>Filter hits</source>
        <translation>Фильтр находок</translation>
    </message>
    <message>
        <source>Keeps the hits that meet all the limits given.</source>
        <translation>Оставляет находки, отвечающие всем заданным пределам.</translation>
    </message>
    <message>
        <source>the least score</source>
        <translation>наименьший балл</translation>
    </message>
    <message>
        <source>the least percentage of columns that match</source>
        <translation>наименьший процент совпавших столбцов</translation>
    </message>
    <message>
        <source>the most mismatches</source>
        <translation>наибольшее число замен</translation>
    </message>
    <message>
        <source>the most residues in gaps</source>
        <translation>наибольшее число остатков в гэпах</translation>
    </message>
    <message>
        <source>the most pattern letters outside the alignment</source>
        <translation>наибольшее число букв образца вне выравнивания</translation>
    </message>
    <message>
        <source>the strands to keep</source>
        <translation>какие цепи оставить</translation>
    </message>
    <message>
        <source>keep only the hits of these patterns, separated by spaces</source>
        <translation>оставить находки только этих образцов, через пробел</translation>
    </message>
    <message>
        <source>then keep this many of each sequence&apos;s hits, by score</source>
        <translation>затем оставить столько лучших по баллу находок каждой последовательности</translation>
    </message>
    <message>
        <source>Filter annotations</source>
        <translation>Фильтр аннотаций</translation>
    </message>
    <message>
        <source>Keeps or drops annotations by their names.</source>
        <translation>Оставляет или отбрасывает аннотации по именам.</translation>
    </message>
    <message>
        <source>names, separated by spaces</source>
        <translation>имена через пробел</translation>
    </message>
    <message>
        <source>a file of further names</source>
        <translation>файл с дополнительными именами</translation>
    </message>
    <message>
        <source>keep those names; otherwise they are dropped</source>
        <translation>оставить эти имена; иначе они отбрасываются</translation>
    </message>
    <message>
        <source>output is not compressed, so %1 would be misnamed; choose another name</source>
        <translation>вывод не сжимается, поэтому имя %1 было бы неверным; выберите другое</translation>
    </message>
    <message>
        <source>%1 is also an input, which would be lost; choose another name</source>
        <translation>%1 также входной файл и был бы потерян; выберите другое имя</translation>
    </message>
    <message>
        <source>%1 cannot be appended to, since its header comes first; choose another mode</source>
        <translation>в %1 нельзя дописывать, так как заголовок идёт первым; выберите другой режим</translation>
    </message>
    <message>
        <source>cannot keep the old %1 as %2: %3</source>
        <translation>не удаётся сохранить прежний %1 как %2: %3</translation>
    </message>
    <message>
        <source>by default what the extension of url-out says</source>
        <translation>по умолчанию — по расширению в url-out</translation>
    </message>
    <message>
        <source>the file&apos;s format</source>
        <translation>формат файла</translation>
    </message>
    <message>
        <source>the file to write; by default one named after each input file</source>
        <translation>файл для записи; по умолчанию — по имени каждого входного файла</translation>
    </message>
    <message>
        <source>added to a name that is made from an input file&apos;s</source>
        <translation>добавляется к имени, полученному из имени входного файла</translation>
    </message>
    <message>
        <source>if the file exists, 4 keeps it under another name, 0 or 1 overwrites it, and 2 appends</source>
        <translation>если файл есть: 4 сохраняет его под другим именем, 0 или 1 перезаписывает, 2 дописывает</translation>
    </message>
    <message>
        <source>Incorrect value of a letter: %1</source>
        <translation>Неверное значение буквы: %1</translation>
    </message>
    <message>
        <source>Read sequences</source>
        <translation>Чтение последовательностей</translation>
    </message>
    <message>
        <source>Reads files or folders in any sequence format, and sends a message for each record.</source>
        <translation>Читает файлы или папки в любом формате последовательностей и отправляет по сообщению на запись.</translation>
    </message>
    <message>
        <source>the files and folders to read</source>
        <translation>файлы и папки для чтения</translation>
    </message>
    <message>
        <source>0 sends each record, and 1 merges the records of a file</source>
        <translation>0 отправляет каждую запись, 1 объединяет записи файла</translation>
    </message>
    <message>
        <source>the N or X letters between merged records</source>
        <translation>число букв N или X между объединёнными записями</translation>
    </message>
    <message>
        <source>the most records to take from a file; 0 takes all</source>
        <translation>наибольшее число записей из файла; 0 — все</translation>
    </message>
    <message>
        <source>take only the records of this name</source>
        <translation>брать только записи с этим именем</translation>
    </message>
    <message>
        <source>by default the format and the letters decide</source>
        <translation>по умолчанию решают формат и буквы</translation>
    </message>
    <message>
        <source>Invalid value &apos;%1&apos;: seqtrawl has no such matrix; `seqtrawl matrices` lists the names</source>
        <translation>Недопустимое значение «%1»: в seqtrawl нет такой матрицы; имена перечисляет `seqtrawl matrices`</translation>
    </message>
    <message>
        <source>the strands to search</source>
        <translation>цепи, в которых искать</translation>
    </message>
    <message>
        <source>keep hits with this percentage of the pattern&apos;s best possible score</source>
        <translation>оставлять находки с таким процентом от наибольшего возможного балла образца</translation>
    </message>
    <message>
        <source>search for a protein in three frames of each strand</source>
        <translation>искать белок в трёх рамках каждой цепи</translation>
    </message>
    <message>
        <source>a name from `seqtrawl matrices`; Auto takes dna or blosum100</source>
        <translation>имя из `seqtrawl matrices`; Auto берёт dna или blosum100</translation>
    </message>
    <message>
        <source>added once for each gap</source>
        <translation>прибавляется один раз за каждый гэп</translation>
    </message>
    <message>
        <source>added for each residue of a gap</source>
        <translation>прибавляется за каждый остаток гэпа</translation>
    </message>
    <message>
        <source>drop a hit that overlaps a better one, or that has the same start, or drop none</source>
        <translation>отбрасывать находку, которая перекрывает лучшую или имеет то же начало, либо не отбрасывать ничего</translation>
    </message>
    <message>
        <source>name each hit after its pattern</source>
        <translation>называть каждую находку по её образцу</translation>
    </message>
    <message>
        <source>the name of the hits otherwise</source>
        <translation>имя находок в ином случае</translation>
    </message>
    <message>
        <source>the qualifier that holds the pattern&apos;s name</source>
        <translation>квалификатор с именем образца</translation>
    </message>
    <message>
        <source>a matrix in NCBI&apos;s format</source>
        <translation>матрица в формате NCBI</translation>
    </message>
    <message>
        <source>there are two thresholds; keep one</source>
        <translation>заданы два порога; оставьте один</translation>
    </message>
    <message>
        <source>matrix, matrix-file and scores by letter exclude one another; keep one</source>
        <translation>matrix, matrix-file и баллы за буквы исключают друг друга; оставьте что-то одно</translation>
    </message>
    <message>
        <source>the matrix dna has no wildcards, so the degenerate letters of &apos;%1&apos; lower its score; set match to 5 for IUPAC matching</source>
        <translation>в матрице dna нет подстановочных букв, поэтому вырожденные буквы «%1» снижают балл; для сравнения по IUPAC задайте match равным 5</translation>
    </message>
    <message>
        <source>Incorrect value of a pattern: %1</source>
        <translation>Неверное значение образца: %1</translation>
    </message>
    <message>
        <source>Smith-Waterman search</source>
        <translation>Поиск по Смиту — Ватерману</translation>
    </message>
    <message>
        <source>Reads all patterns, then finds every site where one aligns well enough to a sequence.</source>
        <translation>Читает все образцы, затем находит все сайты, где один из них достаточно хорошо выравнивается с последовательностью.</translation>
    </message>
    <message>
        <source>NCBI&apos;s translation table</source>
        <translation>таблица трансляции NCBI</translation>
    </message>
    <message>
        <source>Extract annotated sequences</source>
        <translation>Извлечение аннотированных участков</translation>
    </message>
    <message>
        <source>Sends the letters under each annotation or hit as a sequence of its own.</source>
        <translation>Отправляет буквы под каждой аннотацией или находкой как отдельную последовательность.</translation>
    </message>
    <message>
        <source>read a minus-strand annotation along its own strand</source>
        <translation>читать аннотацию обратной цепи вдоль её собственной цепи</translation>
    </message>
    <message>
        <source>translate the bases</source>
        <translation>транслировать основания</translation>
    </message>
    <message>
        <source>send each part of a joined annotation on its own</source>
        <translation>отправлять каждую часть составной аннотации отдельно</translation>
    </message>
    <message>
        <source>add this many residues on the left</source>
        <translation>добавить столько остатков слева</translation>
    </message>
    <message>
        <source>add this many residues on the right</source>
        <translation>добавить столько остатков справа</translation>
    </message>
    <message>
        <source>the N or X letters between joined parts</source>
        <translation>число букв N или X между соединёнными частями</translation>
    </message>
    <message>
        <source>Reverse complement</source>
        <translation>Обратный комплемент</translation>
    </message>
    <message>
        <source>Reverses and complements each sequence.</source>
        <translation>Обращает каждую последовательность и заменяет её комплементарной.</translation>
    </message>
    <message>
        <source>nocompl only reverses, and norev only complements</source>
        <translation>nocompl только обращает, norev только берёт комплемент</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Трансляция</translation>
    </message>
    <message>
        <source>Translates each sequence, and sends a protein for each frame of the plus strand.</source>
        <translation>Транслирует каждую последовательность и отправляет по белку на каждую рамку прямой цепи.</translation>
    </message>
    <message>
        <source>the frames to translate</source>
        <translation>какие рамки транслировать</translation>
    </message>
    <message>
        <source>take the genetic code that the record&apos;s features name, if any</source>
        <translation>брать генетический код из аннотаций записи, если он указан</translation>
    </message>
    <message>
        <source>tables with different columns cannot share a file; give each its own writer</source>
        <translation>таблицы с разными столбцами не могут быть в одном файле; дайте каждой свой элемент записи</translation>
    </message>
    <message>
        <source>Write hits</source>
        <translation>Запись находок</translation>
    </message>
    <message>
        <source>Writes hits in any format that a search can.</source>
        <translation>Записывает находки в любом формате, доступном поиску.</translation>
    </message>
    <message>
        <source>in FASTA, add this many residues on each side of a hit</source>
        <translation>в FASTA добавлять столько остатков с каждой стороны находки</translation>
    </message>
    <message>
        <source>Write sequences</source>
        <translation>Запись последовательностей</translation>
    </message>
    <message>
        <source>Writes each sequence, with the annotations that are bound.</source>
        <translation>Записывает каждую последовательность с привязанными аннотациями.</translation>
    </message>
    <message>
        <source>write all to one file; otherwise each gets a numbered file</source>
        <translation>писать всё в один файл; иначе каждая получает файл с номером</translation>
    </message>
    <message>
        <source>in FASTA, cut each sequence into this many pieces</source>
        <translation>в FASTA разрезать каждую последовательность на столько частей</translation>
    </message>
    <message>
        <source>Write annotations</source>
        <translation>Запись аннотаций</translation>
    </message>
    <message>
        <source>Writes annotations or hits as features.</source>
        <translation>Записывает аннотации или находки как аннотации.</translation>
    </message>
    <message>
        <source>put the annotations of all sequences in one table</source>
        <translation>собрать аннотации всех последовательностей в одну таблицу</translation>
    </message>
    <message>
        <source>the name of that table</source>
        <translation>имя этой таблицы</translation>
    </message>
    <message>
        <source>in CSV, what stands between cells</source>
        <translation>разделитель ячеек в CSV</translation>
    </message>
    <message>
        <source>in CSV, start each row with the sequence&apos;s name</source>
        <translation>в CSV начинать каждую строку с имени последовательности</translation>
    </message>
    <message>
        <source>Write alignments</source>
        <translation>Запись выравниваний</translation>
    </message>
    <message>
        <source>Write a table</source>
        <translation>Запись таблицы</translation>
    </message>
    <message>
        <source>Writes the table that a task gives.</source>
        <translation>Записывает таблицу, которую даёт задача.</translation>
    </message>
    <message>
        <source>the score %1 in subst_matrix is over the limit of 1,000,000</source>
        <translation>балл %1 в subst_matrix больше предела в 1,000,000</translation>
    </message>
    <message>
        <source>subst_matrix has %1 scores, but the %2 letters of aphabet need %3</source>
        <translation>в subst_matrix баллов: %1, а для букв aphabet (%2) нужно %3</translation>
    </message>
    <message>
        <source>start_pos and seq_len name no stretch of the %1 letters of seq</source>
        <translation>start_pos и seq_len не задают участка в seq длиной %1</translation>
    </message>
    <message>
        <source>strand cannot be &apos;%1&apos;; give direct or complement</source>
        <translation>strand не может быть «%1»; укажите direct или complement</translation>
    </message>
    <message>
        <source>the best score in &apos;%1&apos; is %2, not %3</source>
        <translation>лучший балл в «%1» равен %2, а не %3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>%1 hits were found and %2 expected; the first to differ is %3, in place of %4</source>
        <translation>найдено %1, ожидалось %2; первое отличие — %3 вместо %4</translation>
    </message>
    <message>
        <source>set any attribute of an element</source>
        <translation>задать любой атрибут элемента</translation>
    </message>
    <message>
        <source>where relative paths lead; by default the current folder</source>
        <translation>откуда отсчитываются относительные пути; по умолчанию текущая папка</translation>
    </message>
    <message>
        <source>--set cannot be &apos;%1&apos;; give ID.ATTRIBUTE=VALUE</source>
        <translation>--set не может быть «%1»; укажите ID.ATTRIBUTE=VALUE</translation>
    </message>
    <message>
        <source>no %1 was given; name its file</source>
        <translation>не указано: %1; назовите файл</translation>
    </message>
    <message>
        <source>--backend %1 cannot run: %2</source>
        <translation>--backend %1 не может работать: %2</translation>
    </message>
    <message>
        <source>Run a workflow; with its file, --help lists its flags</source>
        <translation>Выполнить схему; с её файлом --help перечисляет её флаги</translation>
    </message>
    <message>
        <source>a .uwl file</source>
        <translation>файл .uwl</translation>
    </message>
    <message>
        <source>Search with the flags, defaults and GenBank output of UGENE&apos;s find-sw</source>
        <translation>Поиск с флагами, умолчаниями и выводом GenBank, как у find-sw в UGENE</translation>
    </message>
    <message>
        <source>Run JavaScript that reads, searches, filters and writes</source>
        <translation>Выполнить JavaScript, который читает, ищет, фильтрует и пишет</translation>
    </message>
    <message>
        <source>a .js file</source>
        <translation>файл .js</translation>
    </message>
    <message>
        <source>the words of seqtrawl.args</source>
        <translation>слова для seqtrawl.args</translation>
    </message>
    <message>
        <source>Run XML tests, with no display</source>
        <translation>Выполнить тесты XML без дисплея</translation>
    </message>
    <message>
        <source>a test, a folder of tests or a suite</source>
        <translation>тест, папка тестов или набор</translation>
    </message>
    <message>
        <source>the back end to test, in place of the suite&apos;s IMPL</source>
        <translation>проверяемый вычислитель вместо IMPL набора</translation>
    </message>
    <message>
        <source>the seconds that a test may take, or 0 for no limit; by default the suite&apos;s, or else 600</source>
        <translation>сколько секунд может идти тест, 0 — без предела; по умолчанию как в наборе, иначе 600</translation>
    </message>
    <message>
        <source>also write the results to this JUnit XML file</source>
        <translation>также записать результаты в этот файл JUnit XML</translation>
    </message>
    <message>
        <source>Incorrect value &apos;%1&apos;; a gap score is negative, such as -10</source>
        <translation>Неверное значение «%1»; балл за гэп отрицателен, например -10</translation>
    </message>
    <message>
        <source>one batch would need %1 on the GPU, over the limit of 4 GiB</source>
        <translation>одному пакету нужно %1 на GPU, это больше предела в 4 ГиБ</translation>
    </message>
    <message>
        <source>its libraries cannot be loaded (%1)</source>
        <translation>его библиотеки не загружаются (%1)</translation>
    </message>
    <message>
        <source>this build has no CUDA (install the CUDA toolkit, put nvcc on the PATH and build again)</source>
        <translation>в этой сборке нет CUDA (установите CUDA toolkit, добавьте nvcc в PATH и соберите заново)</translation>
    </message>
    <message>
        <source>this build has no OpenCL (install ocl-icd-opencl-dev and opencl-clhpp-headers, and build again)</source>
        <translation>в этой сборке нет OpenCL (установите ocl-icd-opencl-dev и opencl-clhpp-headers и соберите заново)</translation>
    </message>
    <message>
        <source>a pattern is longer than the GPU&apos;s memory was planned for</source>
        <translation>образец длиннее, чем рассчитано в плане памяти GPU</translation>
    </message>
    <message>
        <source>the device has too little local memory for the scan</source>
        <translation>у устройства слишком мало локальной памяти для просмотра</translation>
    </message>
    <message>
        <source>%1, but pruning leaves it nothing to scan</source>
        <translation>%1, но после отсечения ему нечего просматривать</translation>
    </message>
    <message>
        <source>a row needs its letter and %1 scores, but this one has %2</source>
        <translation>в строке нужны буква и баллы (%1), а здесь их %2</translation>
    </message>
    <message>
        <source>two references are called &apos;%1&apos;, so their reads could not be told apart; rename one</source>
        <translation>два референса называются «%1», и их прочтения нельзя было бы различить; переименуйте один</translation>
    </message>
    <message>
        <source>the references hold no letters; check that their file is whole</source>
        <translation>в референсах нет букв; проверьте, цел ли их файл</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has over %2 letters, the most that assign takes; use `seqtrawl map` for long sequences</source>
        <translation>в «%1» больше %2 букв, а это предел для assign; для длинных последовательностей есть `seqtrawl map`</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has over %2 letters, the most that assign takes with scores this large; scale the scores down</source>
        <translation>в «%1» больше %2 букв, а это предел для assign при таких больших баллах; уменьшите баллы</translation>
    </message>
    <message>
        <source>this back end cannot assign reads</source>
        <translation>этот вычислитель не умеет распределять прочтения</translation>
    </message>
    <message>
        <source>no alignment has the score that the back end gave; try --backend cpu</source>
        <translation>ни у одного выравнивания нет балла, который дал вычислитель; попробуйте --backend cpu</translation>
    </message>
    <message>
        <source>this job needs at least %1 of RAM, but the limit is %2; raise --memory, or use a smaller input</source>
        <translation>этой задаче нужно не меньше %1 ОЗУ, а предел — %2; увеличьте --memory или возьмите меньше данных</translation>
    </message>
    <message>
        <source>this job needs at least %1 of GPU memory, but the limit is %2; raise --gpu-memory, or use --backend cpu</source>
        <translation>этой задаче нужно не меньше %1 памяти GPU, а предел — %2; увеличьте --gpu-memory или возьмите --backend cpu</translation>
    </message>
    <message>
        <source>the %1 back end failed (%2); the job finishes on the CPU, with the same result</source>
        <translation>вычислитель %1 дал сбой (%2); задача завершится на CPU с тем же результатом</translation>
    </message>
    <message>
        <source>no file of reads was given; name one, or - for standard input</source>
        <translation>не задан файл прочтений; укажите его или - для стандартного ввода</translation>
    </message>
    <message>
        <source>no file of references was given; see --help</source>
        <translation>не задан файл референсов; см. --help</translation>
    </message>
    <message>
        <source>Also write each reference&apos;s unique and fractional counts, as a table</source>
        <translation>Записать также таблицу уникальных и дробных количеств для каждого референса</translation>
    </message>
    <message>
        <source>Also write the multiple alignment, as FASTA or, to a .aln file, as Clustal</source>
        <translation>Записать также множественное выравнивание: как FASTA или, в файл .aln, как Clustal</translation>
    </message>
    <message>
        <source>Also write the alignment graph, as GFA</source>
        <translation>Записать также граф выравнивания в формате GFA</translation>
    </message>
    <message>
        <source>Also write how many reads agree with each letter, as a table</source>
        <translation>Записать также таблицу: сколько прочтений согласно с каждой буквой</translation>
    </message>
    <message>
        <source>output is not compressed, so %1 would be misnamed; leave out .gz, and run gzip afterwards</source>
        <translation>вывод не сжимается, и имя %1 было бы неверным; уберите .gz и потом запустите gzip</translation>
    </message>
    <message>
        <source>--%1 and --%2 would write to the same place; give each a file of its own</source>
        <translation>--%1 и --%2 писали бы в одно место; дайте каждому свой файл</translation>
    </message>
    <message>
        <source>%1 is also an input, which would be lost; give --%2 another name</source>
        <translation>%1 — это и входной файл, он был бы потерян; задайте для --%2 другое имя</translation>
    </message>
    <message>
        <source>-a writes SAM or BAM, but the format is %1; leave one out</source>
        <translation>-a пишет SAM или BAM, а формат — %1; уберите одно из двух</translation>
    </message>
    <message>
        <source>Align base by base and write SAM, or BAM if -o ends in .bam</source>
        <translation>Выравнивать по основаниям и писать SAM, или BAM, если -o оканчивается на .bam</translation>
    </message>
    <message>
        <source>placed reads</source>
        <translation>размещённые прочтения</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 bases here, but %3 above; keep each reference&apos;s reads in a file of their own</source>
        <translation>у «%1» здесь длина %2, а выше — %3; храните прочтения каждого референса в отдельном файле</translation>
    </message>
    <message>
        <source>%1 is PAF, which holds places of reads and no sequence; give the reads or their reference</source>
        <translation>%1 — это PAF: в нём места прочтений, но нет последовательностей; дайте прочтения или их референс</translation>
    </message>
    <message>
        <source>this PAF line is damaged or cut off; repair or remove it</source>
        <translation>эта строка PAF повреждена или оборвана; исправьте или уберите её</translation>
    </message>
    <message>
        <source>the positions on this PAF line do not fit its lengths; repair or remove it</source>
        <translation>позиции в этой строке PAF не согласуются с длинами; исправьте или уберите её</translation>
    </message>
    <message>
        <source>the CIGAR on this PAF line is damaged or cut off; repair or remove it</source>
        <translation>CIGAR в этой строке PAF повреждён или оборван; исправьте или уберите её</translation>
    </message>
    <message>
        <source>%1 is protein, and reads must be nucleotides; check the file&apos;s name</source>
        <translation>%1 — белок, а прочтения должны быть нуклеотидными; проверьте имя файла</translation>
    </message>
    <message>
        <source>SAM limits the names of reads, so &apos;%1&apos; is written as &apos;%2&apos;, and others likewise</source>
        <translation>SAM ограничивает имена прочтений, поэтому «%1» записано как «%2», и так же другие</translation>
    </message>
    <message>
        <source>one SAM or BAM file cannot hold reads placed on different references; write them apart</source>
        <translation>один файл SAM или BAM не может хранить прочтения с разных референсов; запишите их отдельно</translation>
    </message>
    <message>
        <source>SAM and BAM need alignments, which these reads lack; map them again with --cigar</source>
        <translation>для SAM и BAM нужны выравнивания, а у этих прочтений их нет; картируйте их снова с --cigar</translation>
    </message>
    <message>
        <source>Files of reads, or - for standard input</source>
        <translation>Файлы прочтений или - для стандартного ввода</translation>
    </message>
    <message>
        <source>The short sequences that reads are assigned to, such as tRNA genes</source>
        <translation>Короткие последовательности, по которым распределяются прочтения, например гены тРНК</translation>
    </message>
    <message>
        <source>Align the best parts of a read and a reference, or all of their overlap</source>
        <translation>Выравнивать лучшие части прочтения и референса или всё их перекрытие</translation>
    </message>
    <message>
        <source>Reward for a matching base</source>
        <translation>Награда за совпавшее основание</translation>
    </message>
    <message>
        <source>The strands of the references that reads may come from</source>
        <translation>Цепи референсов, с которых могут происходить прочтения</translation>
    </message>
    <message>
        <source>Leave reads with a lower best score unassigned, like those with 0</source>
        <translation>Не распределять прочтения с меньшим лучшим баллом, как и прочтения с баллом 0</translation>
    </message>
    <message>
        <source>List only the first N ties of each read. All are still counted</source>
        <translation>Выводить только первые N равных мест прочтения. Учитываются всё равно все</translation>
    </message>
    <message>
        <source>Assign reads</source>
        <translation>Распределение прочтений</translation>
    </message>
    <message>
        <source>%1, with %2 distinct sequences</source>
        <translation>%1, различных последовательностей: %2</translation>
    </message>
    <message>
        <source>up to %1 reads</source>
        <translation>прочтений не больше %1</translation>
    </message>
    <message>
        <source>Reads: %1. Below half their best possible score: %2. Unassigned: %3.</source>
        <translation>Прочтений: %1. Ниже половины наибольшего возможного балла: %2. Не распределено: %3.</translation>
    </message>
    <message>
        <source>Most reads fit poorly. Trim their adapters, or try --strand both.</source>
        <translation>Большинство прочтений подходит плохо. Обрежьте адаптеры или попробуйте --strand both.</translation>
    </message>
    <message>
        <source>reads: %1 in %2 batches, in %3 s; aligned, as the others were identical: %4</source>
        <translation>прочтений: %1, пакетов: %2, за %3 с; выровнено, так как прочие повторялись: %4</translation>
    </message>
    <message>
        <source>seconds, summed over threads: start %1, read %2, look up %3, score %4, find ends %5, trace %6, write %7</source>
        <translation>секунды, суммарно по потокам: запуск %1, чтение %2, поиск повторов %3, оценка %4, поиск концов %5, обратный проход %6, запись %7</translation>
    </message>
    <message>
        <source>GCUPS: %1 while scoring, and %2 over the whole run; cells computed: %3</source>
        <translation>GCUPS: %1 при оценке и %2 за весь запуск; вычислено ячеек: %3</translation>
    </message>
    <message>
        <source>alignments: %1; the device found the ends of %2, and traced the gaps of %3</source>
        <translation>выравниваний: %1; устройство нашло концы у %2 и проследило гэпы у %3</translation>
    </message>
    <message>
        <source>Align every read to every short reference, and list all that tie for the best</source>
        <translation>Выровнять каждое прочтение с каждым коротким референсом и вывести все равно лучшие</translation>
    </message>
    <message>
        <source>A file of reads or hits that belong together, plain or gzip; - is standard input</source>
        <translation>Файл прочтений или находок одной группы, простой или gzip; - означает стандартный ввод</translation>
    </message>
    <message>
        <source>Turn reads of the other strand to that of the group&apos;s first read</source>
        <translation>Повернуть прочтения другой цепи на цепь первого прочтения группы</translation>
    </message>
    <message>
        <source>Align each read from end to end, or only its best part</source>
        <translation>Выравнивать каждое прочтение от конца до конца или только его лучшую часть</translation>
    </message>
    <message>
        <source>Reward for a matching letter</source>
        <translation>Награда за совпавшую букву</translation>
    </message>
    <message>
        <source>Score every cell, a band along the diagonal, or a band that follows the best scores</source>
        <translation>Считать все ячейки, полосу вдоль диагонали или полосу, идущую за лучшими баллами</translation>
    </message>
    <message>
        <source>The memory reserved for an adaptive band, as a multiple of a static band&apos;s. A group that outgrows it is given more</source>
        <translation>Память для адаптивной полосы, кратно памяти статической. Группе, которой её не хватит, даётся больше</translation>
    </message>
    <message>
        <source>--band full has no width; leave out --band-width</source>
        <translation>у --band full нет ширины; уберите --band-width</translation>
    </message>
    <message>
        <source>--band-storage cannot be 0; give a factor such as 2</source>
        <translation>--band-storage не может быть 0; задайте множитель, например 2</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Консенсус</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>группа</translation>
    </message>
    <message>
        <source>groups: %1, with %2 reads and %3 letters</source>
        <translation>групп: %1, в них прочтений: %2, букв: %3</translation>
    </message>
    <message>
        <source>bands widened on the CPU: %1</source>
        <translation>полос расширено на CPU: %1</translation>
    </message>
    <message>
        <source>groups aligned on the GPU: %1, with %2 retries in more room; on the CPU: %3</source>
        <translation>групп выровнено на GPU: %1, повторов с большей памятью: %2; на CPU: %3</translation>
    </message>
    <message>
        <source>Align each group of reads or hits, and give its consensus</source>
        <translation>Выровнять каждую группу прочтений или находок и выдать её консенсус</translation>
    </message>
    <message>
        <source>Writes multiple alignments: a pattern with its hits, or the reads of a consensus.</source>
        <translation>Записывает множественные выравнивания: образец с его находками или прочтения консенсуса.</translation>
    </message>
    <message>
        <source>Write placed reads</source>
        <translation>Запись размещённых прочтений</translation>
    </message>
    <message>
        <source>Writes the reads that were mapped or assigned.</source>
        <translation>Записывает картированные или распределённые прочтения.</translation>
    </message>
    <message>
        <source>The genome or contigs to map to, plain or gzip</source>
        <translation>Геном или контиги для картирования, простой файл или gzip</translation>
    </message>
    <message>
        <source>A file of long reads or contigs, plain or gzip; - is standard input</source>
        <translation>Файл длинных прочтений или контигов, простой или gzip; - означает стандартный ввод</translation>
    </message>
    <message>
        <source>What the reads are: Nanopore, PacBio CLR, PacBio HiFi, or contigs of a close relative</source>
        <translation>Вид прочтений: Nanopore, PacBio CLR, PacBio HiFi или контиги близкого родственника</translation>
    </message>
    <message>
        <source>Align base by base, which gives a CIGAR and exact ends. SAM and BAM always have it</source>
        <translation>Выравнивать по основаниям, что даёт CIGAR и точные концы. В SAM и BAM это есть всегда</translation>
    </message>
    <message>
        <source>Map reads</source>
        <translation>Картирование прочтений</translation>
    </message>
    <message>
        <source>minimizers of %1 homopolymers, in windows of %2</source>
        <translation>минимизаторы из %1 гомополимеров в окнах по %2</translation>
    </message>
    <message>
        <source>minimizers of %1 bases, in windows of %2</source>
        <translation>минимизаторы из %1 оснований в окнах по %2</translation>
    </message>
    <message>
        <source>base by base</source>
        <translation>по основаниям</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>none of the %1 reads maps; check the reference and --preset</source>
        <translation>ни одно из прочтений (%1) не картируется; проверьте референс и --preset</translation>
    </message>
    <message>
        <source>reads: %1; mapped: %2; mapped nowhere: %3; empty: %4; only N: %5</source>
        <translation>прочтений: %1; картировано: %2; не картировано: %3; пустых: %4; только из N: %5</translation>
    </message>
    <message>
        <source>index: %1 bases, %2 minimizers, up to %3 places a seed, %4 s</source>
        <translation>индекс: оснований %1, минимизаторов %2, мест на затравку до %3, %4 с</translation>
    </message>
    <message>
        <source>seconds over all threads: seeding %1, chaining %2, backtracking %3, placing and aligning %4</source>
        <translation>секунды по всем потокам: затравки %1, цепочки %2, обратный проход %3, размещение и выравнивание %4</translation>
    </message>
    <message>
        <source>%1 bases and %2 anchors in %3 s</source>
        <translation>оснований: %1, якорей: %2, за %3 с</translation>
    </message>
    <message>
        <source>Place long reads or contigs on a reference</source>
        <translation>Разместить длинные прочтения или контиги на референсе</translation>
    </message>
    <message>
        <source>Print the plan, and stop</source>
        <translation>Вывести план и остановиться</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>it was built for %1, and this is %2; build it again</source>
        <translation>он собран для %1, а здесь %2; соберите его заново</translation>
    </message>
    <message>
        <source>its root object lacks Q_INTERFACES(seqtrawl::Plugin)</source>
        <translation>у его корневого объекта нет Q_INTERFACES(seqtrawl::Plugin)</translation>
    </message>
    <message>
        <source>it threw an exception of an unknown type</source>
        <translation>он выбросил исключение неизвестного типа</translation>
    </message>
    <message>
        <source>a task cannot be called &apos;%1&apos;; use small letters, digits and dashes</source>
        <translation>задача не может называться «%1»; используйте строчные буквы, цифры и дефисы</translation>
    </message>
    <message>
        <source>scripts cannot run: %1; they need Qt Qml, which is Debian&apos;s libqt6qml6</source>
        <translation>сценарии не запускаются: %1; им нужен Qt Qml, в Debian это libqt6qml6</translation>
    </message>
    <message>
        <source>--shard cannot be &apos;%1&apos;; give K/N, such as 2/10, with K from 1 to N and N up to %2</source>
        <translation>--shard не может быть «%1»; задайте K/N, например 2/10, где K от 1 до N, а N до %2</translation>
    </message>
    <message>
        <source>%1 patterns are too few for %2 shards; make fewer</source>
        <translation>образцов (%1) слишком мало для такого числа долей (%2); уменьшите его</translation>
    </message>
    <message>
        <source>--shard reads its input twice, which %1 does not allow; give a file</source>
        <translation>--shard читает данные дважды, а %1 этого не позволяет; дайте файл</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the reads, and add to --counts what a merge needs</source>
        <translation>Взять только K-ю из N долей прочтений и добавить в --counts то, что нужно для слияния</translation>
    </message>
    <message>
        <source>segments, by their anchors: %1</source>
        <translation>сегменты по числу якорей: %1</translation>
    </message>
    <message>
        <source>anchors, by the predecessors in range: %1</source>
        <translation>якоря по числу досягаемых предшественников: %1</translation>
    </message>
    <message>
        <source>%1 kernel: %2 anchors and %3 pairs in %4 s, %5 million pairs a second</source>
        <translation>ядро %1: якорей %2, пар %3, за %4 с, %5 млн пар в секунду</translation>
    </message>
    <message>
        <source>The band&apos;s width, until it loses the path. By default 32 to 256, by the read&apos;s length</source>
        <translation>Ширина полосы, пока она не потеряет путь. По умолчанию от 32 до 256, по длине прочтения</translation>
    </message>
    <message>
        <source>time: %1 s, of which %2 s reading</source>
        <translation>время: %1 с, из них чтение %2 с</translation>
    </message>
    <message>
        <source>%1 has over 64 KiB, so it is not a GPU configuration; check the path</source>
        <translation>%1 больше 64 КиБ, значит, это не настройки GPU; проверьте путь</translation>
    </message>
    <message>
        <source>%1, line %2: %3; it should be JSON in UTF-8, such as {&quot;streams&quot;: 4}</source>
        <translation>%1, строка %2: %3; нужен JSON в UTF-8, например {&quot;streams&quot;: 4}</translation>
    </message>
    <message>
        <source>%1 holds a list; it should hold an object, such as {&quot;streams&quot;: 4}</source>
        <translation>в %1 список; нужен объект, например {&quot;streams&quot;: 4}</translation>
    </message>
    <message>
        <source>%1: there is no key %2; the keys are %3</source>
        <translation>%1: ключа %2 нет; есть ключи %3</translation>
    </message>
    <message>
        <source>%1 has version %2, and this seqtrawl reads version 1</source>
        <translation>у %1 версия %2, а этот seqtrawl читает версию 1</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; cannot be %3; it takes a whole number from %4 to %5</source>
        <translation>%1: &quot;%2&quot; не может быть %3; нужно целое число от %4 до %5</translation>
    </message>
    <message>
        <source>%1: &quot;micro-batch-anchors&quot; cannot be more than &quot;batch-anchors&quot;</source>
        <translation>%1: &quot;micro-batch-anchors&quot; не может быть больше &quot;batch-anchors&quot;</translation>
    </message>
    <message>
        <source>%1: &quot;short-segment-anchors&quot; cannot be more than &quot;middle-segment-anchors&quot;</source>
        <translation>%1: &quot;short-segment-anchors&quot; не может быть больше &quot;middle-segment-anchors&quot;</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the reads</source>
        <translation>Взять только K-ю из N долей прочтений</translation>
    </message>
    <message>
        <source>A JSON file that sets the sizes of the GPU&apos;s batches</source>
        <translation>Файл JSON, задающий размеры пакетов для GPU</translation>
    </message>
    <message>
        <source>a pair could be parted</source>
        <translation>пара могла бы разделиться</translation>
    </message>
    <message>
        <source>Take only the Kth of N shares of the patterns, and add to each hit the numbers that a merge needs</source>
        <translation>Взять только K-ю из N долей образцов и добавить к каждой находке числа, нужные для слияния</translation>
    </message>
    <message>
        <source>a read is longer than the GPU&apos;s memory was planned for</source>
        <translation>прочтение длиннее, чем было заложено в память GPU</translation>
    </message>
    <message>
        <source>the read &apos;%1&apos; has over %2 bases; split it</source>
        <translation>в прочтении «%1» больше %2 оснований; разделите его</translation>
    </message>
    <message>
        <source>the buffers for chaining are larger than their estimate</source>
        <translation>буферы для построения цепочек больше своей оценки</translation>
    </message>
    <message>
        <source>there is no preset called &apos;%1&apos;</source>
        <translation>набора настроек «%1» нет</translation>
    </message>
    <message>
        <source>the reference &apos;%1&apos; has over %2 bases; split it</source>
        <translation>в референсе «%1» больше %2 оснований; разделите его</translation>
    </message>
    <message>
        <source>the references have over %1 bases; split them</source>
        <translation>в референсах больше %1 оснований; разделите их</translation>
    </message>
    <message>
        <source>the read &apos;%1&apos; needs %2 of RAM, but the limit leaves it %3; raise --memory, or use fewer --threads</source>
        <translation>прочтению «%1» нужно %2 ОЗУ, а предел оставляет ему %3; увеличьте --memory или уменьшите --threads</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is longer than the limit of %3 letters for a read; cut it into shorter groups</source>
        <translation>%1: «%2» длиннее предела для прочтения (букв: %3); разрежьте на более короткие группы</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 reads or %3 letters in a group; use a sample of its reads</source>
        <translation>%1 превышает предел для группы (прочтений: %2, букв: %3); возьмите часть прочтений</translation>
    </message>
    <message>
        <source>%1 holds no sequence; a group needs at least one read with letters</source>
        <translation>%1 не содержит последовательностей; группе нужно хотя бы одно прочтение с буквами</translation>
    </message>
    <message>
        <source>%1 is protein, which has no strands; leave out --orient</source>
        <translation>%1 — белок, у него нет цепей; уберите --orient</translation>
    </message>
    <message>
        <source>%1: scores for reads this long would overflow; lower --match and --gap-extend</source>
        <translation>%1: для таких длинных прочтений баллы переполнились бы; уменьшите --match и --gap-extend</translation>
    </message>
    <message>
        <source>%1: aligning a read of %2 letters would take over %3 cells, which is the limit; use a narrower band, or shorter reads that belong together</source>
        <translation>%1: выравнивание прочтения длиной %2 заняло бы больше %3 ячеек, а это предел; возьмите более узкую полосу или более короткие прочтения одного участка</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of RAM, but the limit leaves it %3; raise --memory, or use a narrower band or fewer reads</source>
        <translation>%1 требует не меньше %2 ОЗУ, а предел оставляет %3; увеличьте --memory, сузьте полосу или возьмите меньше прочтений</translation>
    </message>
    <message>
        <source>%1 has no reference &apos;%2&apos;; its first is &apos;%3&apos;</source>
        <translation>в %1 нет референса &apos;%2&apos;; первый называется &apos;%3&apos;</translation>
    </message>
    <message>
        <source>no read in %1 spans the region; take a shorter one, or --mode local</source>
        <translation>ни одно прочтение в %1 не покрывает участок целиком; возьмите участок короче или --mode local</translation>
    </message>
    <message>
        <source>no read in %1 lies in the region; check its positions</source>
        <translation>ни одно прочтение в %1 не попадает в участок; проверьте координаты</translation>
    </message>
    <message>
        <source>--region needs reads with their places and letters, which %1 lacks; give SAM or BAM from `seqtrawl map`</source>
        <translation>для --region нужны прочтения с позициями и буквами, а в %1 их нет; укажите SAM или BAM из `seqtrawl map`</translation>
    </message>
    <message>
        <source>Of the reads placed in SAM or BAM, take those that span this stretch, cut to it. With --mode local, all that overlap it</source>
        <translation>Из прочтений, размещённых в SAM или BAM, взять покрывающие этот участок и обрезать по нему. С --mode local — все, что его перекрывают</translation>
    </message>
    <message>
        <source>--region cannot cross the origin here; give FROM before TO</source>
        <translation>здесь --region не может пересекать начало координат; FROM должно быть меньше TO</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Exact Smith-Waterman search in a genome browser.</source>
        <translation>Точный поиск по Смиту — Ватерману в геномном браузере.</translation>
    </message>
    <message>
        <source>Go to NAME:FROM-TO, a record or a gene.</source>
        <translation>Перейти к ИМЯ:ОТ-ДО, записи или гену.</translation>
    </message>
    <message>
        <source>Open the search dialog with this pattern.</source>
        <translation>Открыть окно поиска с этим образцом.</translation>
    </message>
    <message>
        <source>Write the view as PNG or SVG and exit. It needs no display.</source>
        <translation>Записать вид в PNG или SVG и выйти. Дисплей не нужен.</translation>
    </message>
    <message>
        <source>Use en, ru or tr, whatever the settings say.</source>
        <translation>Использовать en, ru или tr независимо от настроек.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Name a file to open.</source>
        <translation>Укажите файл, который нужно открыть.</translation>
    </message>
    <message>
        <source>There is no display. Without one, use --export-image or seqtrawl search.</source>
        <translation>Нет дисплея. Без него используйте --export-image или seqtrawl search.</translation>
    </message>
    <message>
        <source>Sequences, annotations and mapped reads.</source>
        <translation>Последовательности, аннотации и картированные прочтения.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AdvancedOptions</name>
    <message>
        <source>Scoring</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Match and mismatch scores</source>
        <translation>Совпадение и замена</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Из файла</translation>
    </message>
    <message>
        <source>View…</source>
        <translation>Показать…</translation>
    </message>
    <message>
        <source>Matrix:</source>
        <translation>Матрица:</translation>
    </message>
    <message>
        <source>Matrix file:</source>
        <translation>Файл матрицы:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Match, mismatch:</source>
        <translation>Совпадение, замена:</translation>
    </message>
    <message>
        <source>Gap open, extend:</source>
        <translation>Гэп: начало, продление:</translation>
    </message>
    <message>
        <source>Align:</source>
        <translation>Выравнивать:</translation>
    </message>
    <message>
        <source>Any part of the pattern</source>
        <translation>Любую часть образца</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Образец целиком</translation>
    </message>
    <message>
        <source>Genetic code:</source>
        <translation>Генетический код:</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Находки</translation>
    </message>
    <message>
        <source>Least score:</source>
        <translation>Наименьший балл:</translation>
    </message>
    <message>
        <source>from the similarity</source>
        <translation>по сходству</translation>
    </message>
    <message>
        <source>Best hits a pattern:</source>
        <translation>Лучших находок на образец:</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Exact letters at the 5′ end:</source>
        <translation>Точных букв на 5′-конце:</translation>
    </message>
    <message>
        <source>Overlapping hits:</source>
        <translation>Перекрытия находок:</translation>
    </message>
    <message>
        <source>As suits the way of matching</source>
        <translation>По способу сравнения</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>Оставлять лучшую</translation>
    </message>
    <message>
        <source>Keep the best for each start</source>
        <translation>Лучшую для каждого начала</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Оставлять все</translation>
    </message>
    <message>
        <source>Topology:</source>
        <translation>Топология:</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Как указано в файле</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Кольцевая</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейная</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Save results as:</source>
        <translation>Сохранить как:</translation>
    </message>
    <message>
        <source>A track of hits</source>
        <translation>Дорожку находок</translation>
    </message>
    <message>
        <source>Annotations of the records</source>
        <translation>Аннотации записей</translation>
    </message>
    <message>
        <source>Annotations in a new file</source>
        <translation>Аннотации в новом файле</translation>
    </message>
    <message>
        <source>One alignment file a hit</source>
        <translation>Файл выравнивания на находку</translation>
    </message>
    <message>
        <source>New Annotation File</source>
        <translation>Новый файл аннотаций</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Файл:</translation>
    </message>
    <message>
        <source>Type, group:</source>
        <translation>Тип, группа:</translation>
    </message>
    <message>
        <source>that of the type</source>
        <translation>по типу</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>that of the pattern</source>
        <translation>как у образца</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>Описание:</translation>
    </message>
    <message>
        <source>Note which part of the pattern matched</source>
        <translation>Указывать совпавшую часть образца</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Оборудование</translation>
    </message>
    <message>
        <source>This file exists. To replace it, choose it with Browse.</source>
        <translation>Такой файл уже есть. Чтобы заменить его, выберите его кнопкой «Обзор».</translation>
    </message>
    <message>
        <source>Open a Matrix</source>
        <translation>Открыть матрицу</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AlignmentFileRows</name>
    <message>
        <source>Folder for Alignments</source>
        <translation>Папка для выравниваний</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Папка:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>File name:</source>
        <translation>Имя файла:</translation>
    </message>
    <message>
        <source>Record&apos;s row:</source>
        <translation>Строка записи:</translation>
    </message>
    <message>
        <source>Pattern&apos;s row:</source>
        <translation>Строка образца:</translation>
    </message>
    <message>
        <source>[SN] record&apos;s name, [PN] pattern&apos;s name
[S] start, [E] end, [L] length (rows only)
[C] counter, [MDY] date, [hms] time</source>
        <translation>[SN] имя записи, [PN] имя образца
[S] начало, [E] конец, [L] длина (только в строках)
[C] счётчик, [MDY] дата, [hms] время</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Выберите существующую папку.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::AlignmentView</name>
    <message>
        <source>Alignment</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>Select a hit to see its alignment.</source>
        <translation>Выберите находку, чтобы увидеть её выравнивание.</translation>
    </message>
    <message numerus="yes">
        <source>%n mismatch(es)</source>
        <translation>
            <numerusform>%n замена</numerusform>
            <numerusform>%n замены</numerusform>
            <numerusform>%n замен</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in gaps</source>
        <translation>
            <numerusform>%n в гэпах</numerusform>
            <numerusform>%n в гэпах</numerusform>
            <numerusform>%n в гэпах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unaligned</source>
        <translation>
            <numerusform>%n вне выравнивания</numerusform>
            <numerusform>%n вне выравнивания</numerusform>
            <numerusform>%n вне выравнивания</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole pattern matches.</source>
        <translation>Образец совпадает целиком.</translation>
    </message>
    <message>
        <source>The 3′ end does not match.</source>
        <translation>3′-конец не совпадает.</translation>
    </message>
    <message numerus="yes">
        <source>The 3′ end matches for %n base(s).</source>
        <translation>
            <numerusform>На 3′-конце совпадает %n основание.</numerusform>
            <numerusform>На 3′-конце совпадают %n основания.</numerusform>
            <numerusform>На 3′-конце совпадают %n оснований.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the hit as text to see the rest.</source>
        <translation>Чтобы увидеть остальное, экспортируйте находку как текст.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Browser</name>
    <message>
        <source>The name of an image must end in .png or .svg, and %1 does not.</source>
        <translation>Имя изображения должно оканчиваться на .png или .svg, а %1 — нет.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CircularMap</name>
    <message>
        <source>Circular map</source>
        <translation>Кольцевая карта</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ConsensusDialog</name>
    <message>
        <source>Build Consensus</source>
        <translation>Построение консенсуса</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Из:</translation>
    </message>
    <message>
        <source>Select rows of hits or reads, or a stretch of the record, to have other choices</source>
        <translation>Чтобы получить другие варианты, выделите строки находок или прочтений либо участок записи</translation>
    </message>
    <message>
        <source>Of more sequences, this many are taken, evenly spread</source>
        <translation>Если последовательностей больше, берётся столько, равномерно</translation>
    </message>
    <message>
        <source>At &amp;most:</source>
        <translation>Не &amp;больше:</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>These reads have no letters here, as in any PAF file. Map the reads themselves, or open SAM or BAM.</source>
        <translation>У этих прочтений здесь нет букв, как в любом файле PAF. Картируйте сами прочтения или откройте SAM или BAM.</translation>
    </message>
    <message>
        <source>The alignment of so many reads over so long a stretch is too large. Select less.</source>
        <translation>Выравнивание стольких прочтений на таком длинном участке слишком велико. Выделите меньше.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ConsensusPanel</name>
    <message>
        <source>Search for It…</source>
        <translation>Искать его…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>&amp;Consensus…</source>
        <translation>&amp;Консенсус…</translation>
    </message>
    <message>
        <source>Multiple &amp;Alignment…</source>
        <translation>Множественное &amp;выравнивание…</translation>
    </message>
    <message>
        <source>C&amp;overage…</source>
        <translation>&amp;Покрытие…</translation>
    </message>
    <message>
        <source>Alignment &amp;Graph…</source>
        <translation>&amp;Граф выравнивания…</translation>
    </message>
    <message>
        <source>%1, mean coverage %2</source>
        <translation>%1, среднее покрытие %2</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Консенсус</translation>
    </message>
    <message>
        <source>Remove this consensus</source>
        <translation>Убрать этот консенсус</translation>
    </message>
    <message>
        <source>Hide insertions</source>
        <translation>Скрыть вставки</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CountsView</name>
    <message>
        <source>Select a reference that has reads to see them stacked.</source>
        <translation>Выберите референс с прочтениями, чтобы увидеть их стопкой.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Референс</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Уникальные</translation>
    </message>
    <message>
        <source>Fractional</source>
        <translation>Дробные</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::CoverageTrack</name>
    <message>
        <source>Coverage by %1</source>
        <translation>Покрытие: %1</translation>
    </message>
    <message>
        <source>mean %1, top %2</source>
        <translation>среднее %1, наибольшее %2</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::DotPlot</name>
    <message>
        <source>Dot plot</source>
        <translation>Точечная диаграмма</translation>
    </message>
    <message>
        <source>Select a placed read to see its dot plot.</source>
        <translation>Выберите размещённое прочтение, чтобы увидеть его точечную диаграмму.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln seed(s), chain score %1</source>
        <translation>
            <numerusform>%Ln затравка, балл цепочки %1</numerusform>
            <numerusform>%Ln затравки, балл цепочки %1</numerusform>
            <numerusform>%Ln затравок, балл цепочки %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the ends are known</source>
        <translation>Известны только концы</translation>
    </message>
    <message>
        <source>From the alignment</source>
        <translation>По выравниванию</translation>
    </message>
    <message>
        <source>read</source>
        <translation>рид</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::EditCommands</name>
    <message>
        <source>Select Range</source>
        <translation>Выделить диапазон</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>Диапазон:</translation>
    </message>
    <message>
        <source>Add Annotation</source>
        <translation>Добавить аннотацию</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Тип:</translation>
    </message>
    <message>
        <source>Strand:</source>
        <translation>Цепь:</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Прямая цепь</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Обратная цепь</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>Описание:</translation>
    </message>
    <message>
        <source>Add annotation</source>
        <translation>Добавление аннотации</translation>
    </message>
    <message>
        <source>Rename Annotation</source>
        <translation>Переименовать аннотацию</translation>
    </message>
    <message>
        <source>Rename annotation</source>
        <translation>Переименование аннотации</translation>
    </message>
    <message>
        <source>Delete annotation</source>
        <translation>Удаление аннотации</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Exports</name>
    <message>
        <source>Write %1</source>
        <translation>Запись %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Fields</name>
    <message>
        <source>This cannot be empty.</source>
        <translation>Это поле не может быть пустым.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::GlyphTrack</name>
    <message>
        <source>Annotations</source>
        <translation>Аннотации</translation>
    </message>
    <message>
        <source>Hits of %1</source>
        <translation>Находки: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in view; zoom in to see each</source>
        <translation>
            <numerusform>в поле зрения: %Ln; приблизьте, чтобы увидеть каждую</numerusform>
            <numerusform>в поле зрения: %Ln; приблизьте, чтобы увидеть каждую</numerusform>
            <numerusform>в поле зрения: %Ln; приблизьте, чтобы увидеть каждую</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more not drawn</source>
        <translation>
            <numerusform>не показано ещё %Ln</numerusform>
            <numerusform>не показано ещё %Ln</numerusform>
            <numerusform>не показано ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>none in view</source>
        <translation>в поле зрения нет</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::HardwarePage</name>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Back end:</source>
        <translation>Вычислитель:</translation>
    </message>
    <message>
        <source>GPU number:</source>
        <translation>Номер GPU:</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>Потоки:</translation>
    </message>
    <message>
        <source>one for each core</source>
        <translation>по одному на ядро</translation>
    </message>
    <message>
        <source>RAM limit:</source>
        <translation>Предел ОЗУ:</translation>
    </message>
    <message>
        <source>what is free</source>
        <translation>сколько свободно</translation>
    </message>
    <message>
        <source>GPU memory limit:</source>
        <translation>Предел памяти GPU:</translation>
    </message>
    <message>
        <source>%1 (unavailable)</source>
        <translation>%1 (недоступен)</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2.</source>
        <translation>%1 недоступен: %2.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::HitModel</name>
    <message>
        <source>Pattern</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Идентичность</translation>
    </message>
    <message>
        <source>Mismatches</source>
        <translation>Замены</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Гэпы</translation>
    </message>
    <message>
        <source>Unaligned</source>
        <translation>Не выровнено</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Аннотации</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::LinearView</name>
    <message>
        <source>Tracks</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>This record has no annotations. Zoom in to see its letters.</source>
        <translation>У этой записи нет аннотаций. Увеличьте масштаб, чтобы увидеть буквы.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Locus</name>
    <message>
        <source>“%1” is not a range; type one like 1,000-2,000.</source>
        <translation>«%1» — не диапазон; введите, например, 1,000-2,000.</translation>
    </message>
    <message>
        <source>Positions in %1 run from 1 to %2.</source>
        <translation>Позиции в %1 идут от 1 до %2.</translation>
    </message>
    <message>
        <source>The range ends before it starts, and %1 is not circular.</source>
        <translation>Диапазон кончается раньше, чем начинается, а запись %1 не кольцевая.</translation>
    </message>
    <message>
        <source>No open record is named “%1”.</source>
        <translation>Среди открытых нет записи с именем «%1».</translation>
    </message>
    <message>
        <source>No record or feature is named “%1”.</source>
        <translation>Нет записи или аннотации с именем «%1».</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>П&amp;оиск</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>&amp;About seqtrawl</source>
        <translation>&amp;О программе seqtrawl</translation>
    </message>
    <message>
        <source>About seqtrawl</source>
        <translation>О программе seqtrawl</translation>
    </message>
    <message>
        <source>Exact Smith-Waterman search in a genome browser.</source>
        <translation>Точный поиск по Смиту — Ватерману в геномном браузере.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>&amp;Закрыть файл</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save as &amp;GenBank…</source>
        <translation>Сохранить &amp;как GenBank…</translation>
    </message>
    <message>
        <source>Save View as &amp;Image…</source>
        <translation>Сохранить вид как &amp;изображение…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Отменить:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Повторить:</translation>
    </message>
    <message>
        <source>&amp;Copy Sequence</source>
        <translation>&amp;Копировать последовательность</translation>
    </message>
    <message>
        <source>Copy Re&amp;verse Complement</source>
        <translation>Копировать о&amp;братный комплемент</translation>
    </message>
    <message>
        <source>Copy &amp;Translation</source>
        <translation>Копировать &amp;трансляцию</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>Выделить &amp;всё</translation>
    </message>
    <message>
        <source>&amp;Select Range…</source>
        <translation>Выделить диапа&amp;зон…</translation>
    </message>
    <message>
        <source>&amp;Add Annotation…</source>
        <translation>&amp;Добавить аннотацию…</translation>
    </message>
    <message>
        <source>Re&amp;name Annotation…</source>
        <translation>Пере&amp;именовать аннотацию…</translation>
    </message>
    <message>
        <source>&amp;Delete Annotation</source>
        <translation>&amp;Удалить аннотацию</translation>
    </message>
    <message>
        <source>&amp;Go to Location or Gene</source>
        <translation>&amp;Перейти к позиции или гену</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Вперёд</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>&amp;Следующая аннотация</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>П&amp;редыдущая аннотация</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>При&amp;близить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Приблизить вы&amp;деление</translation>
    </message>
    <message>
        <source>&amp;Whole Record</source>
        <translation>Вся &amp;запись</translation>
    </message>
    <message>
        <source>Circular &amp;Map</source>
        <translation>&amp;Кольцевая карта</translation>
    </message>
    <message>
        <source>Six-Frame &amp;Translation</source>
        <translation>&amp;Трансляция в шести рамках</translation>
    </message>
    <message>
        <source>Genetic &amp;Code</source>
        <translation>&amp;Генетический код</translation>
    </message>
    <message>
        <source>Next P&amp;ane</source>
        <translation>Следующая п&amp;анель</translation>
    </message>
    <message>
        <source>&amp;Find Pattern with SW…</source>
        <translation>&amp;Найти образец (SW)…</translation>
    </message>
    <message>
        <source>Search for the &amp;Selection…</source>
        <translation>Искать &amp;выделенное…</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 letters. Select less.</source>
        <translation>В образце может быть не больше %1 букв. Выделите меньше.</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>&amp;Следующая находка</translation>
    </message>
    <message>
        <source>&amp;Previous Hit</source>
        <translation>&amp;Предыдущая находка</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>name:1,000-2,000 or a gene</source>
        <translation>имя:1,000-2,000 или ген</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Open a genome or a plasmid, or drop it here</source>
        <translation>Откройте геном или плазмиду либо перетащите файл сюда</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Selected: %1, %2</source>
        <translation>Выделено: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>Write the %Ln hit(s) on show into the file too, as annotations?</source>
        <translation>
            <numerusform>Записать в файл и %Ln показанную находку как аннотацию?</numerusform>
            <numerusform>Записать в файл и %Ln показанные находки как аннотации?</numerusform>
            <numerusform>Записать в файл и %Ln показанных находок как аннотации?</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as GenBank</source>
        <translation>Сохранить как GenBank</translation>
    </message>
    <message>
        <source>The annotations of %1 have changed. Save them?</source>
        <translation>Аннотации в %1 изменены. Сохранить их?</translation>
    </message>
    <message>
        <source>Save View as Image</source>
        <translation>Сохранить вид как изображение</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln letter(s).</source>
        <translation>
            <numerusform>Скопирована %Ln буква.</numerusform>
            <numerusform>Скопированы %Ln буквы.</numerusform>
            <numerusform>Скопировано %Ln букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file is still being written. Quit without it?</source>
        <translation>Запись файла ещё идёт. Выйти без него?</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>П&amp;рочтения</translation>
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
        <translation>Колесо, + и −: масштаб
Перетаскивание, ← и →: сдвиг
Page Up, Page Down, Home, End: переход
Перетаскивание по линейке, по буквам или с Shift: выделение
Shift+← и Shift+→: размер выделения
Двойной щелчок: приблизить аннотацию, находку или прочтение
Esc: снять выделение

Остальные клавиши указаны в меню.</translation>
    </message>
    <message>
        <source>&amp;Map Reads…</source>
        <translation>&amp;Картировать прочтения…</translation>
    </message>
    <message>
        <source>&amp;Assign Reads…</source>
        <translation>&amp;Распределить прочтения…</translation>
    </message>
    <message>
        <source>Build &amp;Consensus…</source>
        <translation>&amp;Построить консенсус…</translation>
    </message>
    <message>
        <source>FASTA, GenBank, EMBL, SnapGene and more. Then add annotations or mapped reads: GFF3, GTF, BED, PAF, SAM or BAM.</source>
        <translation>FASTA, GenBank, EMBL, SnapGene и другие. Затем добавьте аннотации или прочтения: GFF3, GTF, BED, PAF, SAM или BAM.</translation>
    </message>
    <message>
        <source>Open a sequence to search in first.</source>
        <translation>Сначала откройте последовательность, в которой искать.</translation>
    </message>
    <message>
        <source>Select several rows of hits or reads first, or a stretch that reads lie on.</source>
        <translation>Сначала выделите несколько строк находок или прочтений либо участок, на котором лежат прочтения.</translation>
    </message>
    <message>
        <source>Open Sequences, Annotations or Mapped Reads</source>
        <translation>Открыть последовательности, аннотации или картированные прочтения</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Overview</name>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>%1, circular</source>
        <translation>%1, кольцевая</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PlaceDialog</name>
    <message>
        <source>Map Reads</source>
        <translation>Картирование прочтений</translation>
    </message>
    <message>
        <source>Assign Reads</source>
        <translation>Распределение прочтений</translation>
    </message>
    <message>
        <source>Choose Reads</source>
        <translation>Выбор прочтений</translation>
    </message>
    <message>
        <source>&amp;Reads:</source>
        <translation>&amp;Прочтения:</translation>
    </message>
    <message>
        <source>FASTQ, FASTA or BAM; or drop the files here</source>
        <translation>FASTQ, FASTA или BAM; можно перетащить файлы сюда</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln запись</numerusform>
            <numerusform>%Ln записи</numerusform>
            <numerusform>%Ln записей</numerusform>
        </translation>
    </message>
    <message>
        <source>R&amp;eference:</source>
        <translation>&amp;Референс:</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Картировать</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Распределить</translation>
    </message>
    <message>
        <source>Choose a file of reads.</source>
        <translation>Выберите файл прочтений.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Файла %1 нет.</translation>
    </message>
    <message>
        <source>Reads need nucleotides to lie on, but this is protein.</source>
        <translation>Прочтения ложатся на нуклеотиды, а это белок.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PlanText</name>
    <message>
        <source>Needs %1 MiB of RAM and %2 MiB of GPU memory.</source>
        <translation>Нужно %1 МиБ ОЗУ и %2 МиБ памяти GPU.</translation>
    </message>
    <message>
        <source>Needs %1 MiB of RAM and no GPU memory.</source>
        <translation>Нужно %1 МиБ ОЗУ; память GPU не нужна.</translation>
    </message>
    <message>
        <source>Back end: %1.</source>
        <translation>Вычислитель: %1.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ProjectPanel</name>
    <message>
        <source>Filter records</source>
        <translation>Фильтр записей</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Дорожки</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadLoader</name>
    <message>
        <source>%1 holds mapped reads. Open their reference first, then this file again.</source>
        <translation>В %1 картированные прочтения. Сначала откройте их референс, затем снова этот файл.</translation>
    </message>
    <message>
        <source>No read of %1 lies on an open record: %2</source>
        <translation>Ни одно прочтение из %1 не лежит на открытой записи: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) on other records are left out: %1</source>
        <translation>
            <numerusform>Пропущено %Ln прочтение с других записей: %1</numerusform>
            <numerusform>Пропущено %Ln прочтения с других записей: %1</numerusform>
            <numerusform>Пропущено %Ln прочтений с других записей: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>its “%1” has %2, but the open one has %3.</source>
        <translation>длина «%1» в файле — %2, а у открытой записи — %3.</translation>
    </message>
    <message>
        <source>it has “%1” where the open record is “%2”.</source>
        <translation>в файле «%1», а открытая запись — «%2».</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadModel</name>
    <message>
        <source>not placed</source>
        <translation>не размещено</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Идентичность</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadSet</name>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln прочтение</numerusform>
            <numerusform>%Ln прочтения</numerusform>
            <numerusform>%Ln прочтений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln read(s) placed</source>
        <translation>
            <numerusform>размещено %1 из %Ln прочтения</numerusform>
            <numerusform>размещено %1 из %Ln прочтений</numerusform>
            <numerusform>размещено %1 из %Ln прочтений</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fit too poorly to count</source>
        <translation>не учтено из-за плохого соответствия: %1</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>основное</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>вторичное</translation>
    </message>
    <message>
        <source>supplementary</source>
        <translation>дополнительное</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Качество %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Балл %1</translation>
    </message>
    <message>
        <source>%1% identity</source>
        <translation>идентичность %1%</translation>
    </message>
    <message>
        <source>Bases %1 of %2</source>
        <translation>Основания %1 из %2</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadTrack</name>
    <message>
        <source>Reads of %1</source>
        <translation>Прочтения: %1</translation>
    </message>
    <message>
        <source>zoom in to see each</source>
        <translation>приблизьте, чтобы увидеть каждое</translation>
    </message>
    <message>
        <source>none in view</source>
        <translation>в поле зрения нет</translation>
    </message>
    <message>
        <source>only the first %1 rows are drawn</source>
        <translation>показаны только первые %1 рядов</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadsPanel</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Part of the name of a read or a record</source>
        <translation>Часть имени прочтения или записи</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Прочтения</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Количества</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>&amp;Export Reads…</source>
        <translation>&amp;Экспорт прочтений…</translation>
    </message>
    <message>
        <source>Export Reads</source>
        <translation>Экспорт прочтений</translation>
    </message>
    <message>
        <source>Export C&amp;ounts…</source>
        <translation>Экспорт ко&amp;личеств…</translation>
    </message>
    <message>
        <source>Export Counts</source>
        <translation>Экспорт количеств</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>Копировать &amp;строки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) on show</source>
        <translation>
            <numerusform>показана %Ln строка</numerusform>
            <numerusform>показаны %Ln строки</numerusform>
            <numerusform>показано %Ln строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove these reads</source>
        <translation>Убрать эти прочтения</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReportView</name>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Size ≤</source>
        <translation>Размер ≤</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Экспорт таблицы</translation>
    </message>
    <message>
        <source>This needs a search that has run to its end.</source>
        <translation>Для этого нужен поиск, доведённый до конца.</translation>
    </message>
    <message>
        <source>Search for DNA primers in pairs, one after the other, to see what they amplify.</source>
        <translation>Чтобы увидеть продукты, ищите ДНК-праймеры парами, один за другим.</translation>
    </message>
    <message>
        <source>There are too many hits to pair here. Raise the threshold, or use seqtrawl search --pairs.</source>
        <translation>Находок слишком много, чтобы составить пары здесь. Повысьте порог или используйте seqtrawl search --pairs.</translation>
    </message>
    <message>
        <source>Sites by their number of differences: mismatches, gaps and unaligned letters.</source>
        <translation>Сайты по числу отличий: замен, гэпов и невыровненных букв.</translation>
    </message>
    <message>
        <source>The patterns are taken two by two, as primer pairs.</source>
        <translation>Образцы берутся по два, как пары праймеров.</translation>
    </message>
    <message>
        <source>No pair gives a product of this size or less.</source>
        <translation>Ни одна пара не даёт продукта такого или меньшего размера.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Лучший балл</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Сайты</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Прямой</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Обратный</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Forward diff.</source>
        <translation>Отл. прямого</translation>
    </message>
    <message>
        <source>Reverse diff.</source>
        <translation>Отл. обратного</translation>
    </message>
    <message>
        <source>%1 diff.</source>
        <translation>%1 отл.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ResultTabs</name>
    <message>
        <source>Searches</source>
        <translation>Поиски</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Прочтения</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Консенсус</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ResultsPanel</name>
    <message>
        <source>Hits</source>
        <translation>Находки</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Стопкой</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Продукты</translation>
    </message>
    <message>
        <source>The hits of one pattern as a multiple alignment</source>
        <translation>Находки одного образца как множественное выравнивание</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Part of the name of a pattern, a record or a gene</source>
        <translation>Часть имени образца, записи или гена</translation>
    </message>
    <message>
        <source>Differences ≤</source>
        <translation>Отличий ≤</translation>
    </message>
    <message>
        <source>Any differences</source>
        <translation>Любые отличия</translation>
    </message>
    <message>
        <source>Mismatches, gaps and unaligned letters together</source>
        <translation>Замены, гэпы и невыровненные буквы вместе</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Show the Best Matches Below the Threshold</source>
        <translation>Показать лучшие совпадения ниже порога</translation>
    </message>
    <message>
        <source>Export &amp;All Hits…</source>
        <translation>Экспорт &amp;всех находок…</translation>
    </message>
    <message>
        <source>Export Se&amp;lected Hits…</source>
        <translation>Экспорт вы&amp;бранных находок…</translation>
    </message>
    <message>
        <source>Export One Alignment &amp;File a Hit…</source>
        <translation>Экспорт выравниваний по &amp;файлу на находку…</translation>
    </message>
    <message>
        <source>Add Selected &amp;Hits as Annotations</source>
        <translation>Добавить выбранные &amp;находки как аннотации</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>Копировать &amp;строки</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln hit(s)</source>
        <translation>
            <numerusform>%1 из %Ln находки</numerusform>
            <numerusform>%1 из %Ln находок</numerusform>
            <numerusform>%1 из %Ln находок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln находка</numerusform>
            <numerusform>%Ln находки</numerusform>
            <numerusform>%Ln находок</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>пока %1</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, не все</translation>
    </message>
    <message>
        <source>Hits will appear here.</source>
        <translation>Здесь появятся находки.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>No hit reaches the threshold.</source>
        <translation>Ни одна находка не достигает порога.</translation>
    </message>
    <message>
        <source>The search was cancelled before it found a hit.</source>
        <translation>Поиск отменён до первой находки.</translation>
    </message>
    <message>
        <source>Export Hits</source>
        <translation>Экспорт находок</translation>
    </message>
    <message>
        <source>Export One Alignment File a Hit</source>
        <translation>Экспорт выравниваний по файлу на находку</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Все (%1)</translation>
    </message>
    <message>
        <source>Selected (%1)</source>
        <translation>Выбранные (%1)</translation>
    </message>
    <message>
        <source>Hits:</source>
        <translation>Находки:</translation>
    </message>
    <message>
        <source>There are no hits to stack.</source>
        <translation>Нет находок для выравнивания.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Remove this search</source>
        <translation>Убрать этот поиск</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Search</name>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln образец</numerusform>
            <numerusform>%Ln образца</numerusform>
            <numerusform>%Ln образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Балл %1</translation>
    </message>
    <message>
        <source>%1% identity</source>
        <translation>идентичность %1%</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SearchDialog</name>
    <message>
        <source>Find Pattern with SW</source>
        <translation>Поиск образца (SW)</translation>
    </message>
    <message>
        <source>Paste a primer, a guide or a protein. For several, paste FASTA or one a line (Shift+Enter starts a new line).</source>
        <translation>Вставьте праймер, направляющую РНК или белок. Несколько — в формате FASTA или по одному в строке (новая строка: Shift+Enter).</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Образец:</translation>
    </message>
    <message>
        <source>&amp;Load from File…</source>
        <translation>&amp;Загрузить из файла…</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>О&amp;бласть:</translation>
    </message>
    <message>
        <source>This record</source>
        <translation>Эта запись</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>All open records</source>
        <translation>Все открытые записи</translation>
    </message>
    <message>
        <source>Search &amp;in:</source>
        <translation>&amp;Где искать:</translation>
    </message>
    <message>
        <source>The sequence</source>
        <translation>В последовательности</translation>
    </message>
    <message>
        <source>Its translation</source>
        <translation>В её трансляции</translation>
    </message>
    <message>
        <source>Both strands</source>
        <translation>Обе цепи</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Прямая цепь</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Обратная цепь</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Сходство</translation>
    </message>
    <message>
        <source>Up to N mismatches</source>
        <translation>До N замен</translation>
    </message>
    <message>
        <source>Up to N edits</source>
        <translation>До N правок</translation>
    </message>
    <message>
        <source>&amp;Match:</source>
        <translation>&amp;Сравнение:</translation>
    </message>
    <message>
        <source>A local alignment can clip a primer&apos;s bad 3′ end. &lt;a href=&apos;#&apos;&gt;Count mismatches instead&lt;/a&gt;</source>
        <translation>Локальное выравнивание может отсечь плохой 3′-конец праймера. &lt;a href=&apos;#&apos;&gt;Считать замены&lt;/a&gt;</translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation>&amp;Копировать как команду</translation>
    </message>
    <message>
        <source>Load Patterns</source>
        <translation>Загрузить образцы</translation>
    </message>
    <message>
        <source>%1 is too large for patterns. To search in it, open it as a file.</source>
        <translation>%1 слишком велик для образцов. Чтобы искать в нём, откройте его как файл.</translation>
    </message>
    <message>
        <source>&amp;Advanced</source>
        <translation>&amp;Дополнительно</translation>
    </message>
    <message>
        <source>&amp;Advanced (%1 changed)</source>
        <translation>&amp;Дополнительно (изменено: %1)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Type a range, like 1,000-2,000.</source>
        <translation>Введите диапазон, например 1,000-2,000.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Образец</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln образец</numerusform>
            <numerusform>%Ln образца</numerusform>
            <numerusform>%Ln образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste or type a pattern first.</source>
        <translation>Сначала вставьте или введите образец.</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Команда в буфере обмена.</translation>
    </message>
    <message>
        <source>Search in: Its translation</source>
        <translation>Где искать: В её трансляции</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Topology: Circular</source>
        <translation>Топология: Кольцевая</translation>
    </message>
    <message>
        <source>All records of this file</source>
        <translation>Все записи этого файла</translation>
    </message>
    <message>
        <source>E&amp;xact 3′ end:</source>
        <translation>&amp;Точный 3′-конец:</translation>
    </message>
    <message>
        <source>none; 3 for a guide that ends in NGG</source>
        <translation>нет; 3 для гида, оканчивающегося на NGG</translation>
    </message>
    <message>
        <source>A command cannot single out one circular record of a file. Choose all its records.</source>
        <translation>Команда не может выделить одну кольцевую запись файла. Выберите все его записи.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SequenceGroup</name>
    <message numerus="yes">
        <source>%Ln selected hit(s)</source>
        <translation>
            <numerusform>%Ln выделенная находка</numerusform>
            <numerusform>%Ln выделенные находки</numerusform>
            <numerusform>%Ln выделенных находок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected read(s)</source>
        <translation>
            <numerusform>%Ln выделенное прочтение</numerusform>
            <numerusform>%Ln выделенных прочтения</numerusform>
            <numerusform>%Ln выделенных прочтений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that span %2</source>
        <translation>
            <numerusform>%Ln прочтение из %1, целиком покрывающее %2</numerusform>
            <numerusform>%Ln прочтения из %1, целиком покрывающих %2</numerusform>
            <numerusform>%Ln прочтений из %1, целиком покрывающих %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that overlap %2</source>
        <translation>
            <numerusform>%Ln прочтение из %1, задевающее %2</numerusform>
            <numerusform>%Ln прочтения из %1, задевающих %2</numerusform>
            <numerusform>%Ln прочтений из %1, задевающих %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Язык сменится при следующем запуске.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>&amp;Measure Speed</source>
        <translation>&amp;Измерить скорость</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Вычислитель</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Measure devices</source>
        <translation>Измерение устройств</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>Список устройств</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Идёт измерение…</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::StackView</name>
    <message>
        <source>Multiple alignment</source>
        <translation>Множественное выравнивание</translation>
    </message>
    <message>
        <source>Rows that agree</source>
        <translation>Согласные строки</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Stacks</name>
    <message>
        <source>First %1 of %2</source>
        <translation>Первые %1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln находка</numerusform>
            <numerusform>%Ln находки</numerusform>
            <numerusform>%Ln находок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln прочтение</numerusform>
            <numerusform>%Ln прочтения</numerusform>
            <numerusform>%Ln прочтений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s)</source>
        <translation>
            <numerusform>%Ln последовательность</numerusform>
            <numerusform>%Ln последовательности</numerusform>
            <numerusform>%Ln последовательностей</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskDialog</name>
    <message>
        <source>Input</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>&amp;Kind of reads:</source>
        <translation>&amp;Вид прочтений:</translation>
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
        <translation>Контиги близкого родственника</translation>
    </message>
    <message>
        <source>&amp;Align base by base, to show mismatches and gaps</source>
        <translation>В&amp;ыравнивать по основаниям, чтобы видеть замены и гэпы</translation>
    </message>
    <message>
        <source>&amp;Align:</source>
        <translation>&amp;Выравнивать:</translation>
    </message>
    <message>
        <source>The best part of each</source>
        <translation>Лучшую часть каждого</translation>
    </message>
    <message>
        <source>All of their overlap</source>
        <translation>Всё их перекрытие</translation>
    </message>
    <message>
        <source>From end to end</source>
        <translation>От конца до конца</translation>
    </message>
    <message>
        <source>&amp;Strand:</source>
        <translation>&amp;Цепь:</translation>
    </message>
    <message>
        <source>Plus strand</source>
        <translation>Прямая цепь</translation>
    </message>
    <message>
        <source>Minus strand</source>
        <translation>Обратная цепь</translation>
    </message>
    <message>
        <source>Both strands</source>
        <translation>Обе цепи</translation>
    </message>
    <message>
        <source>Match:</source>
        <translation>Совпадение:</translation>
    </message>
    <message>
        <source>Mismatch:</source>
        <translation>Несовпадение:</translation>
    </message>
    <message>
        <source>Gap open:</source>
        <translation>Начало гэпа:</translation>
    </message>
    <message>
        <source>Gap extend:</source>
        <translation>Продление гэпа:</translation>
    </message>
    <message>
        <source>Least score:</source>
        <translation>Наименьший балл:</translation>
    </message>
    <message>
        <source>Ties listed a read:</source>
        <translation>Равных мест на прочтение:</translation>
    </message>
    <message>
        <source>Turn sequences to the first one&apos;s strand</source>
        <translation>Повернуть последовательности на цепь первой</translation>
    </message>
    <message>
        <source>Band:</source>
        <translation>Полоса:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Along the diagonal</source>
        <translation>Вдоль диагонали</translation>
    </message>
    <message>
        <source>Following the best scores</source>
        <translation>За лучшими баллами</translation>
    </message>
    <message>
        <source>Band width:</source>
        <translation>Ширина полосы:</translation>
    </message>
    <message>
        <source>Room for the band:</source>
        <translation>Запас для полосы:</translation>
    </message>
    <message>
        <source>GPU sizes from a file:</source>
        <translation>Размеры для GPU из файла:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Оборудование</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskList</name>
    <message>
        <source>There were more warnings.</source>
        <translation>Были и другие предупреждения.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::TaskPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, осталось около %2 с</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1, осталось около %2 мин</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Text</name>
    <message>
        <source>I</source>
        <comment>the capital of i</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>%1 bp</source>
        <translation>%1 п.н.</translation>
    </message>
    <message>
        <source>%1 aa</source>
        <translation>%1 а.о.</translation>
    </message>
    <message>
        <source>%1 kb</source>
        <translation>%1 кб</translation>
    </message>
    <message>
        <source>%1 Mb</source>
        <translation>%1 Мб</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Wording</name>
    <message>
        <source>“%1”</source>
        <comment>a field&apos;s name in a sentence</comment>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Workspace</name>
    <message>
        <source>Open %1</source>
        <translation>Открытие %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln запись</numerusform>
            <numerusform>%Ln записи</numerusform>
            <numerusform>%Ln записей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no sequence and no annotations.</source>
        <translation>В %1 нет ни последовательностей, ни аннотаций.</translation>
    </message>
    <message>
        <source>%1 holds only annotations. Open their sequence first, then this file again.</source>
        <translation>В %1 только аннотации. Сначала откройте их последовательность, затем снова этот файл.</translation>
    </message>
    <message>
        <source>No sequence name in %1 matches: it has “%2” where the open record is “%3”.</source>
        <translation>Ни одно имя последовательности в %1 не подходит: там «%2», а открытая запись — «%3».</translation>
    </message>
    <message>
        <source>Add annotations from %1</source>
        <translation>Добавление аннотаций из %1</translation>
    </message>
    <message numerus="yes">
        <source>Annotate %Ln hit(s)</source>
        <translation>
            <numerusform>Аннотирование %Ln находки</numerusform>
            <numerusform>Аннотирование %Ln находок</numerusform>
            <numerusform>Аннотирование %Ln находок</numerusform>
        </translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Поиск: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln находка</numerusform>
            <numerusform>%Ln находки</numerusform>
            <numerusform>%Ln находок</numerusform>
        </translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>Картирование %1</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Распределение %1</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Построение %1</translation>
    </message>
</context>
</TS>
