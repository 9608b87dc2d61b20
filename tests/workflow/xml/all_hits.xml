<multi-test>
    <load-document index="doc" url="data/proteins.fa" io="local_file" format="fasta"/>
    <find-object-by-name index="target" doc="doc" name="target with three sites" type="OT_SEQUENCE"/>
    <find-object-by-name index="query" doc="doc" name="query" type="OT_SEQUENCE"/>
    <!-- U and O score as C and K. Unfiltered, WC is a hit of its own at each site. -->
    <plugin_sw-algorithm subst_f="data/toy.mat" seq_f="target" pattern_f="query" g_o="-10" g_e="-1" percent_of_score="80"
                         expected_res="25,2..5**25,8..11**21,14..17**20,2..4**20,8..10**20,14..16"/>
</multi-test>
