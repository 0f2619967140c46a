# Alert rules for Prometheus. Test them with: promtool test rules alerts.test.yml
#
# A host judges its own cards, and these rules follow its findings.
groups:
  - name: opencl
    rules:
      # A target of another job, such as node_exporter with our textfile, counts once it has given our metrics. The
      # alert then keeps itself going, so that it does not clear a day later while the host is still down.
      - alert: OpenCLHostDown
        expr: >
          up{job=~".*opencl.*"} == 0
          or up == 0 and on (job, instance) (last_over_time(opencl_host_info[1d]) or ALERTS{alertname="OpenCLHostDown"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer, so its cards are not watched"

      # A textfile stays when its job stops. A card that does not answer has an old reading, and an alert of its own.
      - alert: OpenCLFiguresStale
        expr: >
          time() - min without (card) (
            opencl_host_timestamp_seconds
            or (opencl_card_sample_timestamp_seconds unless on (job, instance, card) opencl_card_state{state!="ok"} == 1)
          ) > 180
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The figures of {{ $labels.instance }} are {{ $value | humanizeDuration }} old"

      - alert: OpenCLMonitorDown
        expr: opencl_monitor_up == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The monitor of {{ $labels.instance }} has died or stalled, so new Xid errors go unseen"

      - alert: OpenCLMonitorFileUnusable
        expr: >
          opencl_finding_info{code=~"incidents_damaged|monitor_ignored"}
          unless on (job, instance) opencl_monitor_up == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.subject }} on {{ $labels.instance }} cannot be used: {{ $labels.code }}"

      - alert: OpenCLCardLost
        expr: >
          opencl_card_state{state=~"lost|unresponsive"} == 1
          and on (job, instance, card) opencl_card_finding_info{code=~"card_lost|card_unresponsive"}
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is {{ $labels.state }}"

      - alert: OpenCLCardHot
        expr: opencl_card_temperature_celsius and on (job, instance, card) opencl_card_finding_info{code="card_hot"}
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is at {{ $value }} °C"

      # The power cap and the settings among the reasons are no faults, also on a card that has one.
      - alert: OpenCLCardThrottled
        expr: >
          opencl_card_throttled{reason=~"thermal|hardware_slowdown|power_brake"} == 1
          and on (job, instance, card) opencl_card_finding_info{code="card_throttled"}
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is throttled: {{ $labels.reason }}"

      - alert: OpenCLCardEccErrors
        expr: opencl_card_ecc_errors_total and on (job, instance, card) opencl_card_finding_info{code="ecc_uncorrected"}
        labels: {severity: critical}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} has {{ $value }} uncorrected ECC errors"

      # These two take every finding about a card that has no alert above, so that one fault raises one alert.
      - alert: OpenCLCardCritical
        expr: opencl_card_finding_info{severity="error", code!~"card_lost|card_unresponsive|ecc_uncorrected"}
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is critical: {{ $labels.code }}"

      - alert: OpenCLCardWarning
        expr: opencl_card_finding_info{severity="warning", code!~"card_hot|card_throttled"}
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} has a warning: {{ $labels.code }}"

      - alert: OpenCLDriverFailed
        expr: opencl_finding_info{code=~"driver_.+", severity="error"}
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.subject }} on {{ $labels.instance }} failed: {{ $labels.code }}"

  # These read a day of each card's samples, which takes seconds in a large fleet.
  - name: opencl-last-day
    interval: 1m
    rules:
      # Without a monitor, a card that has left the PCI bus has no state at all.
      - alert: OpenCLCardMissing
        expr: >
          group by (job, instance, card) (last_over_time(opencl_card_info[1d]))
          unless on (job, instance, card) opencl_card_info
          and on (job, instance) opencl_host_info
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is no longer listed"

      # The card gave figures within the last day. Now its sensors cannot be read, or its host answers without our
      # metrics. A card that was handed to a virtual machine is meant to be out of sight.
      - alert: OpenCLCardUnwatched
        expr: >
          group by (job, instance, card) (max_over_time(opencl_card_state{state="ok"}[1d]) == 1)
          and on (job, instance, card) (
            opencl_card_state{state=~"unsupported|denied"} == 1
            unless on (job, instance, card) opencl_card_reason_info{reason="passed_through"}
          )
          or group by (job, instance, card) (
            max_over_time(opencl_card_state{state="ok"}[1d]) == 1
            and on (job, instance) (up == 1 unless on (job, instance) opencl_host_info)
            unless on (instance, card) opencl_card_state
          )
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Card {{ $labels.card }} of {{ $labels.instance }} is no longer watched"
