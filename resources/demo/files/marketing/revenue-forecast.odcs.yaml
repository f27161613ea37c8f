apiVersion: v3.1.0
kind: DataContract
id: marketing.revenue_forecast
name: Revenue forecast
version: 1.0.0
status: active
domain: marketing
tags: [planning, revenue]

description:
  purpose: Expected net revenue for each of the next 13 weeks, by country.
  usage: For setting campaign budgets and planning stock.
  limitations: It knows nothing of campaigns that are not yet booked.

servers:
  - server: sample
    type: local
    format: csv
    path: data/revenue_forecast.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: marketing

schema:
  - name: revenue_forecast
    id: revenue_forecast
    physicalType: table
    description: Each row is one future week and country.
    dataGranularityDescription: one future week and country
    properties:
      - name: week_start
        id: week_start
        logicalType: date
        physicalType: date
        description: The Monday of the forecast week.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - finance.daily_revenue.daily_revenue.revenue_date
        transformLogic: date_trunc('week', revenue_date) + horizon
      - name: country
        id: country
        logicalType: string
        physicalType: char(2)
        description: The country.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        transformSourceObjects:
          - finance.daily_revenue.daily_revenue.country
      - name: expected_revenue
        id: expected_revenue
        logicalType: number
        physicalType: decimal(12,2)
        description: The most likely net revenue, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - finance.daily_revenue.daily_revenue.net_revenue
        transformLogic: seasonal_trend(net_revenue)
        logicalTypeOptions:
          minimum: 0
      - name: computed_at
        id: computed_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the forecast was made.
        required: true
        classification: internal
        transformSourceObjects: []
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 7
    unit: d
    element: revenue_forecast.computed_at
  - property: availability
    value: 99.5
    unit: percent

team:
  name: Marketing data team
  members:
    - username: marketing-data@example.com
      role: owner
    - username: marketing-oncall@example.com
      role: on call

support:
  - channel: "#marketing-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/marketing-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:marketing-data@example.com
