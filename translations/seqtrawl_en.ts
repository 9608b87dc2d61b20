<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>seqtrawl::ui::AlignmentView</name>
    <message numerus="yes">
        <source>%n mismatch(es)</source>
        <translation>
            <numerusform>%n mismatch</numerusform>
            <numerusform>%n mismatches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in gaps</source>
        <translation>
            <numerusform>%n in gaps</numerusform>
            <numerusform>%n in gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unaligned</source>
        <translation>
            <numerusform>%n unaligned</numerusform>
            <numerusform>%n unaligned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The 3′ end matches for %n base(s).</source>
        <translation>
            <numerusform>The 3′ end matches for %n base.</numerusform>
            <numerusform>The 3′ end matches for %n bases.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::DotPlot</name>
    <message numerus="yes">
        <source>%Ln seed(s), chain score %1</source>
        <translation>
            <numerusform>%Ln seed, chain score %1</numerusform>
            <numerusform>%Ln seeds, chain score %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Exports</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::GlyphTrack</name>
    <message numerus="yes">
        <source>%Ln in view; zoom in to see each</source>
        <translation>
            <numerusform>%Ln in view; zoom in to see each</numerusform>
            <numerusform>%Ln in view; zoom in to see each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more not drawn</source>
        <translation>
            <numerusform>%Ln more not drawn</numerusform>
            <numerusform>%Ln more not drawn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::MainWindow</name>
    <message numerus="yes">
        <source>Write the %Ln hit(s) on show into the file too, as annotations?</source>
        <translation>
            <numerusform>Write the %Ln hit on show into the file too, as annotations?</numerusform>
            <numerusform>Write the %Ln hits on show into the file too, as annotations?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln letter(s).</source>
        <translation>
            <numerusform>Copied %Ln letter.</numerusform>
            <numerusform>Copied %Ln letters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PlaceDialog</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadLoader</name>
    <message numerus="yes">
        <source>%Ln read(s) on other records are left out: %1</source>
        <translation>
            <numerusform>%Ln read on other records is left out: %1</numerusform>
            <numerusform>%Ln reads on other records are left out: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadSet</name>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln read</numerusform>
            <numerusform>%Ln reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln read(s) placed</source>
        <translation>
            <numerusform>%1 of %Ln read placed</numerusform>
            <numerusform>%1 of %Ln reads placed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ReadsPanel</name>
    <message numerus="yes">
        <source>%Ln row(s) on show</source>
        <translation>
            <numerusform>%Ln row on show</numerusform>
            <numerusform>%Ln rows on show</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ResultsPanel</name>
    <message numerus="yes">
        <source>%1 of %Ln hit(s)</source>
        <translation>
            <numerusform>%1 of %Ln hit</numerusform>
            <numerusform>%1 of %Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Search</name>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln pattern</numerusform>
            <numerusform>%Ln patterns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SearchDialog</name>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Ln pattern</numerusform>
            <numerusform>%Ln patterns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::SequenceGroup</name>
    <message numerus="yes">
        <source>%Ln selected hit(s)</source>
        <translation>
            <numerusform>%Ln selected hit</numerusform>
            <numerusform>%Ln selected hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected read(s)</source>
        <translation>
            <numerusform>%Ln selected read</numerusform>
            <numerusform>%Ln selected reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that span %2</source>
        <translation>
            <numerusform>%Ln read of %1 that spans %2</numerusform>
            <numerusform>%Ln reads of %1 that span %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s) of %1 that overlap %2</source>
        <translation>
            <numerusform>%Ln read of %1 that overlaps %2</numerusform>
            <numerusform>%Ln reads of %1 that overlap %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Stacks</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln read</numerusform>
            <numerusform>%Ln reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sequence(s)</source>
        <translation>
            <numerusform>%Ln sequence</numerusform>
            <numerusform>%Ln sequences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Workspace</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annotate %Ln hit(s)</source>
        <translation>
            <numerusform>Annotate %Ln hit</numerusform>
            <numerusform>Annotate %Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
</context>
</TS>
