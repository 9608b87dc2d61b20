# Copy this folder, edit this file, and run in the copy:
#   snakemake --configfile config.yaml --cores 4          on one machine
#   snakemake --configfile config.yaml --profile slurm    on Slurm
# As it stands, it searches the bundled genomes. docs/cluster.md explains each setting.

command: search  # or map, or assign
files:           # genomes for search, and reads for map and assign; wildcards work
  - ../lambda.fa.gz
  - ../leptospira.gb.gz
  - ../workflows/plasmids/*.fa
patterns:        # for search. map and assign take `references` in its place.
  - ../patterns.fa
  - ../leptospira-primers.fa
options: --alphabet dna --min-percent 80
output: results/hits.tsv
# counts: results/counts.tsv  # for assign

# None of these changes the result.
files_per_job: 3
batches: 2
threads: 2
gpus: 0
max_memory_mb: 16000
minutes: 60
