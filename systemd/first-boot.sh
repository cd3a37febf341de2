#!/bin/sh
# A new card runs this from its boot partition. The unit does the long work, at every boot until
# that is done, so nothing depends on this running to its end only once.
set -e
here=/boot/firmware/table-setup
cp "$here/table-companion-setup.service" /etc/systemd/system/
systemctl enable table-companion-setup.service
sync
if grep -q "systemd.run=$here/" /boot/firmware/cmdline.txt; then
    sed -i "s| systemd.run=$here/.*kernel-command-line.target||" /boot/firmware/cmdline.txt
    sync
fi
[ "${1-}" != --now ] || systemctl start --no-block table-companion-setup.service
