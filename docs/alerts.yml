groups:
  - name: tenure
    rules:
      - alert: PromotionDoubled
        expr: >
          sum by (job) (rate(tenure_promoted_bytes_total[15m]))
            > 2 * sum by (job) (rate(tenure_promoted_bytes_total[15m] offset 1d))
          and sum by (job) (rate(tenure_promoted_bytes_total[15m])) > 1e6
        for: 30m
        annotations:
          summary: "{{ $labels.job }} promotes twice as much as at this time yesterday"

      # The lowest reading in a span is the one just after old was collected, so garbage drops out.
      - alert: SiteKeepsGrowing
        expr: >
          min_over_time((tenure_site_live_bytes + tenure_site_unexamined_bytes)[3h:1m])
            > 1.5 * min_over_time((tenure_site_live_bytes + tenure_site_unexamined_bytes)[3h:1m] offset 3h) + 10e6
          and on (job, instance) increase(tenure_old_examinations_total[3h]) > 0
        for: 30m
        annotations:
          summary: "{{ $labels.frame }} on {{ $labels.instance }} keeps ever more {{ $labels.type }}"
