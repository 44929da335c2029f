# Written by `make hardware` from firmware/kakerlak/drivers/gpio/wiring.py.
metadata: {title: 'Starter, 3 seats, panel on SPI'}
options: {color_mode: full}
connectors:
  Pi header, for seat 1:
    type: 'Pi header, for seat 1

      2.54 mm crimp sockets'
    show_name: false
    show_pincount: false
    pinlabels: [GPIO5, GPIO6, GPIO13, GPIO19, GPIO26, GND]
    pins: [29, 31, 33, 35, 37, 34]
  Pod 1:
    type: 'Pod 1

      2.8 mm receptacles'
    show_name: false
    show_pincount: false
    pinlabels: [tomato, lettuce, pepper, cauliflower, cockroach, ground chain]
  Pi header, for seat 2:
    type: 'Pi header, for seat 2

      2.54 mm crimp sockets'
    show_name: false
    show_pincount: false
    pinlabels: [GPIO25, GPIO12, GPIO16, GPIO20, GPIO21, GND]
    pins: [22, 32, 36, 38, 40, 39]
  Pod 2:
    type: 'Pod 2

      2.8 mm receptacles'
    show_name: false
    show_pincount: false
    pinlabels: [tomato, lettuce, pepper, cauliflower, cockroach, ground chain]
  Pi header, for seat 3:
    type: 'Pi header, for seat 3

      2.54 mm crimp sockets'
    show_name: false
    show_pincount: false
    pinlabels: [GPIO4, GPIO17, GPIO27, GPIO22, GPIO23, GND]
    pins: [7, 11, 13, 15, 16, 9]
  Pod 3:
    type: 'Pod 3

      2.8 mm receptacles'
    show_name: false
    show_pincount: false
    pinlabels: [tomato, lettuce, pepper, cauliflower, cockroach, ground chain]
  Pi header, for the buzzer:
    type: 'Pi header, for the buzzer

      2.54 mm crimp sockets'
    show_name: false
    show_pincount: false
    pinlabels: [GPIO18, GND]
    pins: [12, 14]
  Buzzer:
    type: 'Buzzer

      piezo'
    show_name: false
    show_pincount: false
    pinlabels: [+, −]
  Pi header, for the panel:
    type: 'Pi header, for the panel

      the lead''s own sockets'
    show_name: false
    show_pincount: false
    pinlabels: [3V3, GND, GPIO10, GPIO11, GPIO8, GPIO2, GPIO14]
    pins: [17, 20, 19, 23, 24, 3, 8]
  Panel:
    type: 'Panel

      set for SPI'
    show_name: false
    show_pincount: false
    pinlabels: [VCC, GND, DIN, CLK, CS, DC, RES]
cables:
  Seat cable 1: {wirecount: 6, type: LiYY, gauge: 0.25 mm2, length: 2, color_code: DIN}
  Seat cable 2: {wirecount: 6, type: LiYY, gauge: 0.25 mm2, length: 2, color_code: DIN}
  Seat cable 3: {wirecount: 6, type: LiYY, gauge: 0.25 mm2, length: 2, color_code: DIN}
  Buzzer leads:
    wirecount: 2
    colors: [RD, BK]
    notes: R1, 470 Ω, goes in the red lead
  Panel lead: {wirecount: 7, type: comes with the module, show_wirenumbers: false,
    notes: Go by the names on the module}
connections:
- - Pi header, for the panel: [17, 20, 19, 23, 24, 3, 8]
  - Panel lead: [1, 2, 3, 4, 5, 6, 7]
  - Panel: [1, 2, 3, 4, 5, 6, 7]
- - Pi header, for the buzzer: [12, 14]
  - Buzzer leads: [1, 2]
  - Buzzer: [1, 2]
- - Pi header, for seat 3: [7, 11, 13, 15, 16, 9]
  - Seat cable 3: [1, 2, 3, 4, 5, 6]
  - Pod 3: [1, 2, 3, 4, 5, 6]
- - Pi header, for seat 2: [22, 32, 36, 38, 40, 39]
  - Seat cable 2: [1, 2, 3, 4, 5, 6]
  - Pod 2: [1, 2, 3, 4, 5, 6]
- - Pi header, for seat 1: [29, 31, 33, 35, 37, 34]
  - Seat cable 1: [1, 2, 3, 4, 5, 6]
  - Pod 1: [1, 2, 3, 4, 5, 6]
