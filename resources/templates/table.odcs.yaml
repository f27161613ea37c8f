apiVersion: v3.1.0
kind: DataContract
id: template
name: Template
version: 1.0.0
status: draft
schema:
  - name: rows
    physicalType: table
    properties:
      - name: id
        logicalType: string
        description: Identifies the row.
        required: true
        primaryKey: true
      - name: updated_at
        logicalType: timestamp
        description: When the row last changed.
        required: true
    quality:
      - metric: rowCount
        mustBeGreaterThan: 0
slaProperties:
  - property: latency
    value: 24
    unit: h
    element: rows.updated_at
