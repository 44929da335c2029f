# Written by `make hardware` from firmware/kakerlak/drivers/gpio/wiring.py.
metadata: {title: 'Stripboard, 6 seats, panel on I2C'}
options: {color_mode: full}
connectors:
  Pi header, for the hub board:
    type: 'Pi header, for the hub board

      the jumpers'' own sockets'
    show_name: false
    show_pincount: false
    pinlabels: [GPIO16, GPIO17, GPIO19, GPIO20, GPIO21, GPIO26, GPIO4, GPIO5, GPIO6,
      GPIO12, GPIO13, GND, 3V3, GPIO22, GPIO23, GPIO24, GPIO25, GPIO27, GPIO10, GPIO18]
    pins: [36, 11, 35, 38, 40, 37, 7, 29, 31, 32, 33, 20, 17, 15, 16, 18, 22, 13,
      19, 12]
  Hub board:
    type: 'Hub board

      soldered'
    show_name: false
    show_pincount: false
    pinlabels: [ROW1, ROW2, ROW3, ROW4, ROW5, ROW6, TOMATO, LETTUCE, PEPPER, CAULIFLOWER,
      COCKROACH, GND, 3V3, LAMP1, LAMP2, LAMP3, LAMP4, LAMP5, LAMP6, BUZZER]
    pins: [4-A, 9-A, 14-A, 19-A, 24-A, 29-A, 1-F, 1-G, 1-H, 1-I, 1-J, 1-K, 1-N, 4-P,
      9-P, 14-P, 19-P, 24-P, 29-P, 35-P]
  Plug, for any of J1 to J6:
    type: 'Plug, for any of J1 to J6

      JST XHP-8'
    show_name: false
    show_pincount: false
    pinlabels: [ROW, TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH, GND, LAMP]
  Pod:
    type: 'Pod

      2.8 mm receptacles and solder'
    show_name: false
    show_pincount: false
    pinlabels: [the diodes' bands, tomato button, lettuce button, pepper button, cauliflower
        button, cockroach button, 'LED, short leg', 'LED, long leg']
  Pi header, for the panel:
    type: 'Pi header, for the panel

      the lead''s own sockets'
    show_name: false
    show_pincount: false
    pinlabels: [3V3, GND, GPIO2, GPIO3, GND, GND, GPIO11]
    pins: [1, 6, 3, 5, 9, 14, 23]
  Panel:
    type: 'Panel

      set for I2C'
    show_name: false
    show_pincount: false
    pinlabels: [VCC, GND, DIN, CLK, CS, DC, RES]
cables:
  Jumper leads: {wirecount: 20, length: 0.2, show_wirenumbers: false, notes: Any colours}
  Seat cable, one a pod: {wirecount: 8, type: LiYY, gauge: 0.25 mm2, length: 2, color_code: DIN}
  Panel lead: {wirecount: 7, type: comes with the module, show_wirenumbers: false,
    notes: Go by the names on the module}
connections:
- - Pi header, for the panel: [1, 6, 3, 5, 9, 14, 23]
  - Panel lead: [1, 2, 3, 4, 5, 6, 7]
  - Panel: [1, 2, 3, 4, 5, 6, 7]
- - Plug, for any of J1 to J6: [1, 2, 3, 4, 5, 6, 7, 8]
  - Seat cable, one a pod: [1, 2, 3, 4, 5, 6, 7, 8]
  - Pod: [1, 2, 3, 4, 5, 6, 7, 8]
- - Pi header, for the hub board: [36, 11, 35, 38, 40, 37, 7, 29, 31, 32, 33, 20,
      17, 15, 16, 18, 22, 13, 19, 12]
  - Jumper leads: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
      19, 20]
  - Hub board: [4-A, 9-A, 14-A, 19-A, 24-A, 29-A, 1-F, 1-G, 1-H, 1-I, 1-J, 1-K, 1-N,
      4-P, 9-P, 14-P, 19-P, 24-P, 29-P, 35-P]
