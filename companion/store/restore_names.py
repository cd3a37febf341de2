"""What a restore leaves in the data folder until it is done. Every command looks for these."""

STAGING = ".restore"
JOURNAL = ".restore-journal"
