apiVersion: v3.1.0
kind: DataContract
id: template
name: Template
version: 1.0.0
status: draft
servers:
  - server: delivery
    type: local
    path: data/{object}.csv
    format: csv
schema:
  - name: rows
    physicalType: file
    properties:
      - name: id
        logicalType: string
        description: Identifies the row.
        required: true
        unique: true
      - name: delivered_on
        logicalType: date
        description: The day of the delivery.
        required: true
    quality:
      - metric: rowCount
        mustBeGreaterThan: 0
slaProperties:
  - property: latency
    value: 2
    unit: d
    element: rows.delivered_on
