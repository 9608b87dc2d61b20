<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>seqtrawl::ui::AttributeEditors</name>
    <message>
        <source>Choose a file</source>
        <translation>Dosya seç</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dosyalar…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dosya ekle</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Klasör…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Klasör ekle</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::DesignerWindow</name>
    <message>
        <source>&amp;Workflow Designer</source>
        <translation>&amp;İş Akışı Tasarımcısı</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>İş akışı</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Yeni</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Open a workflow</source>
        <translation>İş akışı aç</translation>
    </message>
    <message>
        <source>Workflows (*.uwl)</source>
        <translation>İş akışları (*.uwl)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Farklı Kaydet…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Ka&amp;pat</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Sil</translation>
    </message>
    <message>
        <source>Add a script element from a .usa file…</source>
        <translation>.usa Dosyasından Betik Öğesi Ekle…</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>&amp;Tümünü Göster</translation>
    </message>
    <message>
        <source>&amp;Workflow</source>
        <translation>İş &amp;Akışı</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Ça&amp;lıştır</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>D&amp;urdur</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>Ö&amp;rnekler</translation>
    </message>
    <message>
        <source>Primer sites in a folder of plasmids</source>
        <translation>Plazmit klasöründe primer bölgeleri</translation>
    </message>
    <message>
        <source>A protein in six frames</source>
        <translation>Altı çerçevede bir protein</translation>
    </message>
    <message>
        <source>Hits kept by a script</source>
        <translation>Betikle seçilen bulgular</translation>
    </message>
    <message>
        <source>Choose a script element</source>
        <translation>Betik öğesi seç</translation>
    </message>
    <message>
        <source>Script elements (*.usa)</source>
        <translation>Betik öğeleri (*.usa)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>%1[*] – Workflow designer</source>
        <translation>%1[*] – İş akışı tasarımcısı</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Çalışıyor: yüzde %1</translation>
    </message>
    <message>
        <source>Workflow designer</source>
        <translation>İş akışı tasarımcısı</translation>
    </message>
    <message>
        <source>Save the workflow</source>
        <translation>İş akışını kaydet</translation>
    </message>
    <message>
        <source>Save the changes to this workflow?</source>
        <translation>Bu iş akışındaki değişiklikler kaydedilsin mi?</translation>
    </message>
    <message>
        <source>The workflow is running. Stop it?</source>
        <translation>İş akışı çalışıyor. Durdurulsun mu?</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Diagram</name>
    <message>
        <source>Workflow diagram</source>
        <translation>İş akışı çizimi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Taşı</translation>
    </message>
    <message>
        <source>Link to %1 (%2)</source>
        <translation>%1 öğesine bağla (%2)</translation>
    </message>
    <message>
        <source>Drag elements here from the list, then drag from an output to an input to link them.
The Samples menu has workflows to start from.</source>
        <translation>Öğeleri listeden buraya sürükleyin, sonra bağlamak için bir çıkıştan bir girişe sürükleyin.
Örnekler menüsünde hazır iş akışları var.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Draft</name>
    <message>
        <source>Add an element</source>
        <translation>Öğe ekle</translation>
    </message>
    <message>
        <source>This element has no output.</source>
        <translation>Bu öğenin çıkışı yok.</translation>
    </message>
    <message>
        <source>This link would make a cycle.</source>
        <translation>Bu bağlantı döngü oluştururdu.</translation>
    </message>
    <message>
        <source>These two are linked already.</source>
        <translation>Bu ikisi zaten bağlı.</translation>
    </message>
    <message>
        <source>%1 does not send what %2 needs.</source>
        <translation>%1, %2 öğesinin gerektirdiğini göndermiyor.</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>Bağlantı ekle</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ElementPalette</name>
    <message>
        <source>Elements</source>
        <translation>Öğeler</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Okuma</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Arama</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Dönüştürme</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Yazma</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Görevler</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PropertyPanel</name>
    <message>
        <source>Properties</source>
        <translation>Özellikler</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Değiştir: %1</translation>
    </message>
    <message>
        <source>Workflow name</source>
        <translation>İş akışının adı</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Sonuç klasörü</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Tanım</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Diğer seçenekler</translation>
    </message>
    <message>
        <source>Script or command-line flag</source>
        <translation>Betik ya da komut satırı bayrağı</translation>
    </message>
    <message>
        <source>Take the value from a script</source>
        <translation>Değeri bir betikten al</translation>
    </message>
    <message>
        <source>Command-line flag…</source>
        <translation>Komut satırı bayrağı…</translation>
    </message>
    <message>
        <source>The flag that sets %1, without dashes; empty for none:</source>
        <translation>%1 değerini atayan bayrak, tiresiz; istemiyorsanız boş bırakın:</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>%1 yuvaları</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Hiçbiri</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::RunPanel</name>
    <message>
        <source>Double-click a file to open it</source>
        <translation>Açmak için dosyaya çift tıklayın</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Sorunlar (%1)</translation>
    </message>
    <message>
        <source>The workflow cannot run yet; see its problems.</source>
        <translation>İş akışı henüz çalıştırılamaz; sorunlarına bakın.</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Bitti.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Başarısız: %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Durduruldu.</translation>
    </message>
</context>
</TS>
