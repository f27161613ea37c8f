version: 1
consumer: finance.revenue
date: "2026-12-29"
reason: We have moved
contract: sales.orders
changes:
  - fingerprint: bb858e41fbdd85239ae8de9a
    change: orders.total was removed.
