# Written by `make hardware` from firmware/kakerlak/drivers/gpio/wiring.py.
metadata: {title: 'A seat''s cable, for the circuit boards'}
options: {color_mode: full}
connectors:
  Plug at the hub:
    type: 'Plug at the hub

      IDC socket, 2 x 4'
    show_name: false
    show_pincount: false
    pinlabels: [ROW, TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH, GND, LAMP]
  Plug at the pod:
    type: 'Plug at the pod

      IDC socket, 2 x 4'
    show_name: false
    show_pincount: false
    pinlabels: [ROW, TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH, GND, LAMP]
cables:
  Seat cable, one a pod:
    wirecount: 8
    type: ribbon, 1.27 mm
    length: 2
    colors: [RD, GY, GY, GY, GY, GY, GY, GY]
    notes: The stripe meets each plug's triangle
connections:
- - Plug at the hub: [1, 2, 3, 4, 5, 6, 7, 8]
  - Seat cable, one a pod: [1, 2, 3, 4, 5, 6, 7, 8]
  - Plug at the pod: [1, 2, 3, 4, 5, 6, 7, 8]
