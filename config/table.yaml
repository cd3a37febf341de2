# The table's own settings. To change one, write just that line (under its headings) in a
# table.yaml in your settings folder. `companion config check` shows what is in force.

# What staff call this table, such as Window seat. With none, it goes by the Pi's host name.
name: none

# The language on the screen, as a code: en is English.
language: en

# Where the table stands: cafe or home. At home it keeps the family's album, team, level, language
# and volume. In a cafe it forgets its guests' when they walk away.
place: cafe

# Sound, on or off, and how loud the speaker is, from 0 to 100.
sound: on
volume: 70
# Where the sound goes. auto is a USB speaker, else an HDMI screen, else the headphone jack.
# To prefer one, write usb, hdmi, jack, or a card's name in brackets in /proc/asound/cards.
# none is for a table that has only its buzzer.
speaker: auto
# Quiet music during Dodo and Doudou, on or off.
music: on
# on tones down motion and alarms, for players who find them too much.
calm: off

# How far the picture is turned clockwise, touch included: 0, 90, 180 or 270.
rotation: 0
# With rotation at 0, a portrait screen, such as Touch Display 2, is turned by 90.
# Write off if yours really stands upright.
turn_portrait: on

# GPIO numbers (BCM), not positions on the header. Each pin can have only one job.
# A PN532 on the header needs 14 and 15, an RC522 7 to 11, and the digits 2 and 3.
pins:
  # Each button joins its pin to ground.
  buttons:
    star: 5
    heart: 6
    leaf: 16
    cloud: 17
    moon: 22
    menu: 27
  # The lights inside the buttons. Any of them can be none.
  leds:
    star: 13
    heart: 18
    leaf: 19
    cloud: 20
    moon: 21
    menu: 26
  # none if there is no buzzer.
  buzzer: 12
  # Dodo's optional big button, on a cord. It joins its pin to ground. It can be none.
  big_button: 23

# The reader of Doudou's tiles.
reader:
  # pn532, rc522, pcsc (a USB reader such as the ACR122U), or none if the table has no reader.
  kind: pn532
  # For pn532, its serial port, such as /dev/ttyUSB0. null is the UART on the Pi's header.
  # For pcsc, a part of its name, such as ACR122. null is any that is found.
  port: null
  # For rc522, the pins that its RST and IRQ go to. irq_pin is null if IRQ is not wired.
  reset_pin: 25
  irq_pin: 4

# The optional four-digit display (HT16K33, on I2C), which shows the countdowns.
digits:
  enabled: false
  # 1 is the I2C bus on the Pi's header.
  bus: 1
  # 0x70 to 0x77, as set by the solder pads on its back.
  address: 0x70
  # From 1 to 16.
  brightness: 12

# The web server that players' phones join.
web:
  enabled: true
  # 0.0.0.0 listens on every network that the table is on.
  host: 0.0.0.0
  # 0 picks a free port.
  port: 8080
  # Whether to serve /metrics, for Prometheus.
  metrics: false
