apiVersion: v3.1.0
kind: DataContract
id: sales.orders
name: Orders
version: 1.0.0
status: active
domain: sales
servers:
  - {server: sample, type: local, format: csv, path: orders.csv}
schema:
  - name: orders
    properties:
      - {name: id, logicalType: string, required: true}
      - {name: total, logicalType: number}
      - {name: note, logicalType: string}
