version: 2
sources:
  - name: logistics
    tables:
      - name: shipments
