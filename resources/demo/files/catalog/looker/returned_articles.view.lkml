view: returned_articles {
  sql_table_name: sales.returns ;;

  dimension: sku {
    sql: ${TABLE}.sku ;;
  }
  dimension: reason {
    sql: ${TABLE}.reason ;;
  }
  measure: refunded {
    type: sum
    sql: ${TABLE}.refund_amount ;;
  }
}
