<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>seqtrawl::ui::AttributeEditors</name>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Файлы…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Добавить файлы</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Добавить папку</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::DesignerWindow</name>
    <message>
        <source>&amp;Workflow Designer</source>
        <translation>&amp;Конструктор схем</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open a workflow</source>
        <translation>Открыть схему</translation>
    </message>
    <message>
        <source>Workflows (*.uwl)</source>
        <translation>Схемы (*.uwl)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Add a script element from a .usa file…</source>
        <translation>Добавить элемент-сценарий из файла .usa…</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>Показать &amp;всё</translation>
    </message>
    <message>
        <source>&amp;Workflow</source>
        <translation>&amp;Схема</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Запустить</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Остановить</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>Пр&amp;имеры</translation>
    </message>
    <message>
        <source>Primer sites in a folder of plasmids</source>
        <translation>Сайты праймеров в папке плазмид</translation>
    </message>
    <message>
        <source>A protein in six frames</source>
        <translation>Белок в шести рамках</translation>
    </message>
    <message>
        <source>Hits kept by a script</source>
        <translation>Отбор находок сценарием</translation>
    </message>
    <message>
        <source>Choose a script element</source>
        <translation>Выбрать элемент-сценарий</translation>
    </message>
    <message>
        <source>Script elements (*.usa)</source>
        <translation>Элементы-сценарии (*.usa)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>%1[*] – Workflow designer</source>
        <translation>%1[*] – Конструктор схем</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Выполняется: %1%</translation>
    </message>
    <message>
        <source>Workflow designer</source>
        <translation>Конструктор схем</translation>
    </message>
    <message>
        <source>Save the workflow</source>
        <translation>Сохранить схему</translation>
    </message>
    <message>
        <source>Save the changes to this workflow?</source>
        <translation>Сохранить изменения в этой схеме?</translation>
    </message>
    <message>
        <source>The workflow is running. Stop it?</source>
        <translation>Схема выполняется. Остановить её?</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Diagram</name>
    <message>
        <source>Workflow diagram</source>
        <translation>Диаграмма схемы</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Link to %1 (%2)</source>
        <translation>Связать с %1 (%2)</translation>
    </message>
    <message>
        <source>Drag elements here from the list, then drag from an output to an input to link them.
The Samples menu has workflows to start from.</source>
        <translation>Перетащите сюда элементы из списка, затем проведите связь от выхода ко входу.
В меню «Примеры» есть готовые схемы.</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::Draft</name>
    <message>
        <source>Add an element</source>
        <translation>Добавить элемент</translation>
    </message>
    <message>
        <source>This element has no output.</source>
        <translation>У этого элемента нет выхода.</translation>
    </message>
    <message>
        <source>This link would make a cycle.</source>
        <translation>Эта связь образовала бы цикл.</translation>
    </message>
    <message>
        <source>These two are linked already.</source>
        <translation>Эти элементы уже связаны.</translation>
    </message>
    <message>
        <source>%1 does not send what %2 needs.</source>
        <translation>«%1» не передаёт того, что нужно элементу «%2».</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>Добавить связь</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::ElementPalette</name>
    <message>
        <source>Elements</source>
        <translation>Элементы</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Преобразование</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Задачи</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::PropertyPanel</name>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>Workflow name</source>
        <translation>Название схемы</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Папка для результатов</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Другие параметры</translation>
    </message>
    <message>
        <source>Script or command-line flag</source>
        <translation>Сценарий или флаг командной строки</translation>
    </message>
    <message>
        <source>Take the value from a script</source>
        <translation>Брать значение из сценария</translation>
    </message>
    <message>
        <source>Command-line flag…</source>
        <translation>Флаг командной строки…</translation>
    </message>
    <message>
        <source>The flag that sets %1, without dashes; empty for none:</source>
        <translation>Флаг, задающий %1, без дефисов; пусто — без флага:</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>Слоты входа %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
</context>
<context>
    <name>seqtrawl::ui::RunPanel</name>
    <message>
        <source>Double-click a file to open it</source>
        <translation>Дважды щёлкните файл, чтобы открыть его</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>The workflow cannot run yet; see its problems.</source>
        <translation>Схему пока нельзя запустить; см. список проблем.</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Ошибка: %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
</context>
</TS>
