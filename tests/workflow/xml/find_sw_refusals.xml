<multi-test fail-on-subtest-fail="false">
    <run-cmdline task="find-sw" ref="!common_data_dir!data/ring.gb" ptrn="!common_data_dir!data/primer.fa" matrix="gonnet"
                 message="Invalid value" message2="gonnet"/>
    <run-cmdline task="find-sw" ref="!common_data_dir!data/ring.gb" ptrn="!common_data_dir!data/proteins.fa"
                 message="Incorrect value" nomessage="Invalid value"/>
    <run-cmdline task="find-sw" ref="!common_data_dir!data/ring.gb" ptrn="" message="(use --ptrn option)"/>
</multi-test>
