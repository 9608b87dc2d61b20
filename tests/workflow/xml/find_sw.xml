<multi-test>
    <run-cmdline task="find-sw" ref="!common_data_dir!data/ring.gb" ptrn="!common_data_dir!data/primer.fa"
                 out="!tmp_data_dir!sites.gb"/>
    <load-document index="got" url="sites.gb" dir="temp" io="local_file" format="genbank"/>
    <load-document index="wanted" url="data/ring_sites.gb" io="local_file" format="genbank"/>
    <find-object-by-name index="table" doc="got" name="ring features" type="OT_ANNOTATIONS"/>
    <compare-annotations-num-in-two-objects doc="got" value="wanted"/>
    <compare-annotations-locations-in-two-objects doc="got" value="wanted"/>
</multi-test>
