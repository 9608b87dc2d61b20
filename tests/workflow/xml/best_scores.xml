<multi-test fail-on-subtest-fail="false">
    <dna name="eight matches" pattern="ACGGTCAT" seq="TTACGGTCATGG" score="40"
         strand="direct" start_pos="0" seq_len="12" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="one mismatch" pattern="ACGGTCATCA" seq="TTACGGACATCAGG" score="41"
         strand="direct" start_pos="0" seq_len="14" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="two inserted bases" pattern="ACGGTCATCAGA" seq="ACGGTCGGATCAGA" score="48"
         strand="direct" start_pos="0" seq_len="14" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="a gap that opens for free" pattern="ACGGTCATCAGA" seq="ACGGTCCAGA" score="48"
         strand="direct" start_pos="0" seq_len="10" gap_open="0" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="the minus strand" pattern="ACGGTCAT" seq="CCATGACCGTAA" score="40"
         strand="complement" start_pos="0" seq_len="12" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="a window that cuts the site" pattern="ACGGTCAT" seq="TTACGGTCATGG" score="25"
         strand="direct" start_pos="5" seq_len="7" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="a target shorter than the pattern" pattern="ACGGTCAT" seq="GGTC" score="20"
         strand="direct" start_pos="0" seq_len="4" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="no letter in common" pattern="AAAA" seq="CCCCCC" score="0"
         strand="direct" start_pos="0" seq_len="6" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="an absent letter scores lowest" pattern="ACGGTCAT" seq="ACGGNCAT" score="31"
         strand="direct" start_pos="0" seq_len="8" gap_open="-10" gap_extd="-1"
         aphabet="ACGT" subst_matrix="5 -4 -4 -4  -4 5 -4 -4  -4 -4 5 -4  -4 -4 -4 5"/>
    <dna name="rows are pattern letters" pattern="AA" seq="CC" score="6"
         strand="direct" start_pos="0" seq_len="2" gap_open="-10" gap_extd="-1"
         aphabet="AC" subst_matrix="1 3  -2 1"/>
</multi-test>
