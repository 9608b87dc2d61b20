<suite name="seqtrawl" test-timeout="120">
    <env-var name="COMMON_DATA_DIR" value="xml"/>
    <test-dir path="xml" test-format="XML" test-ext="*.xml"/>
</suite>
