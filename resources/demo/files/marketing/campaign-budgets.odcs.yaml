apiVersion: v3.1.0
kind: DataContract
id: marketing.campaign_budgets
name: Campaign budgets
version: 1.0.0
status: active
domain: marketing
tags: [planning]

description:
  purpose: What may be spent on advertising in each week and country.
  usage: Agencies book against these limits.

servers:
  - server: sample
    type: local
    format: csv
    path: data/campaign_budgets.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: marketing

schema:
  - name: campaign_budgets
    id: campaign_budgets
    physicalType: table
    description: Each row is one week and country.
    dataGranularityDescription: one week and country
    properties:
      - name: week_start
        id: week_start
        logicalType: date
        physicalType: date
        description: The Monday of the week.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - marketing.revenue_forecast.revenue_forecast.week_start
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
          - marketing.revenue_forecast.revenue_forecast.country
      - name: budget
        id: budget
        logicalType: number
        physicalType: decimal(12,2)
        description: The spending limit, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - marketing.revenue_forecast.revenue_forecast.expected_revenue
        transformLogic: expected_revenue * 0.06
        logicalTypeOptions:
          minimum: 0
      - name: approved_at
        id: approved_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the budget was released.
        required: true
        classification: internal
        transformSourceObjects: []

slaProperties:
  - property: latency
    value: 7
    unit: d
    element: campaign_budgets.approved_at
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
