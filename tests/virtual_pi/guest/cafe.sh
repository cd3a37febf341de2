#!/bin/sh -e
# Runs in the virtual Pi at each boot, before NetworkManager. It gives the Pi a cafe and a phone,
# each in a network namespace. The cafe has a Wi-Fi network, a cable to the Pi, DNS and a till.
start() { unit=$1 && shift && systemd-run --quiet --no-block --unit "$unit" ip netns exec "$@"; }

modprobe mac80211_hwsim radios=3
ip netns add phone
ip netns add cafe
iw phy phy1 set netns name phone
iw phy phy2 set netns name cafe
ip link add eth0 type veth peer name cable netns cafe
# The worst case: something else on the Pi, such as Docker, has it pass packets on.
echo 1 >/proc/sys/net/ipv4/ip_forward
echo 1 >/proc/sys/net/ipv6/conf/all/forwarding

ip -n cafe -batch - <<END
link set lo up
link set cable up
address add 192.0.2.1/24 dev cable
address add 2001:db8:cafe::1/64 dev cable nodad
address add 198.51.100.1/24 dev wlan2
route add default via 192.0.2.2
route add default via 2001:db8:cafe::2
END
cat >/run/cafe-wifi.conf <<END
network={
ssid="Cafe"
mode=2
frequency=2437
key_mgmt=NONE
}
END
start cafe-wifi cafe wpa_supplicant -i wlan2 -c /run/cafe-wifi.conf
start cafe-dns cafe dnsmasq --keep-in-foreground --no-resolv --pid-file --leasefile-ro \
    --address=/till.test/192.0.2.1 --dhcp-range=198.51.100.10,198.51.100.99 --no-ping
start till cafe python3 /cafe_visitor.py till

# A phone whose owner has made the Pi its router by hand, and which calls the till all the time.
radio=$(cat /sys/class/net/wlan0/address)
ip netns exec phone sh -c 'echo 1 >/proc/sys/net/ipv6/conf/wlan1/keep_addr_on_down'
ip -n phone -batch - <<END
link set wlan1 up
address add 10.42.0.2/24 dev wlan1
address add 2001:db8:42::2/64 dev wlan1 nodad
route add default via 10.42.0.1
route add default via 2001:db8:42::1
neighbour add 10.42.0.1 lladdr $radio dev wlan1
neighbour add 2001:db8:42::1 lladdr $radio dev wlan1
END
touch /phone-wifi.conf
start phone-wifi phone wpa_supplicant -i wlan1 -c /phone-wifi.conf
start caller phone python3 /cafe_visitor.py keep_calling
systemd-run --quiet --no-block --unit other-program python3 /cafe_visitor.py other_program
