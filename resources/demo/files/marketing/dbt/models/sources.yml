version: 2
sources:
  - name: sales
    tables:
      - name: orders
  - name: customer
    tables:
      - name: customers
