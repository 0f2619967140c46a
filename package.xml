<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0" xmlns:tasks="http://pear.php.net/dtd/tasks-1.0">
 <name>opencl</name>
 <channel>pecl.php.net</channel>
 <summary>A machine's GPUs in PHP, through OpenCL</summary>
 <description>Lists OpenCL platforms and devices with all their info, specs and live status, and says why a GPU is
missing. Drivers are asked in child processes, so none can crash or hang PHP. Includes the php-opencl command and a
dashboard with Prometheus metrics.</description>
 <lead>
  <name>The php-opencl developers</name>
  <user>php-opencl</user>
  <email>php-opencl@example.invalid</email>
  <active>yes</active>
 </lead>
 <date>2026-12-31</date>
 <version>
  <release>1.2.0</release>
  <api>1.2.0</api>
 </version>
 <stability>
  <release>stable</release>
  <api>stable</api>
 </stability>
 <license filesource="LICENSE">MIT</license>
 <notes>Health remembers a card's faults, a load of 100% says why, a job reserves its own card, and one line shows a server's
cards in an application. The dashboard now needs a token. CHANGELOG.md has the upgrade steps.</notes>
 <contents>
  <!-- scripts/generate writes this list. -->
  <dir name="/">
   <file name="ARCHITECTURE.md" role="doc"/>
   <file name="CHANGELOG.md" role="doc"/>
   <file name="CONTRIBUTING.md" role="doc"/>
   <file name="LICENSE" role="doc"/>
   <file name="README.md" role="doc"/>
   <file name="bin/php-opencl" role="script" baseinstalldir="/">
    <tasks:replace from="/usr/bin/env php" to="php_bin" type="pear-config"/>
    <tasks:replace from="@php_dir@" to="php_dir" type="pear-config"/>
   </file>
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="deploy/alerts.test.yml" role="php" baseinstalldir="opencl"/>
   <file name="deploy/alerts.yml" role="php" baseinstalldir="opencl"/>
   <file name="deploy/apache.conf" role="php" baseinstalldir="opencl"/>
   <file name="deploy/grafana/fleet.json" role="php" baseinstalldir="opencl"/>
   <file name="deploy/grafana/host.json" role="php" baseinstalldir="opencl"/>
   <file name="deploy/nginx.conf" role="php" baseinstalldir="opencl"/>
   <file name="deploy/php-fpm.conf" role="php" baseinstalldir="opencl"/>
   <file name="deploy/php-opencl-monitor.service" role="php" baseinstalldir="opencl"/>
   <file name="deploy/php-opencl.sysusers" role="php" baseinstalldir="opencl"/>
   <file name="deploy/php-opencl.tmpfiles" role="php" baseinstalldir="opencl"/>
   <file name="deploy/prometheus.yml" role="php" baseinstalldir="opencl"/>
   <file name="device.c" role="src"/>
   <file name="docs/applications.md" role="doc"/>
   <file name="docs/command.md" role="doc"/>
   <file name="docs/compute.md" role="doc"/>
   <file name="docs/containers.md" role="doc"/>
   <file name="docs/dashboard.md" role="doc"/>
   <file name="docs/dashboard.png" role="doc"/>
   <file name="docs/figures.md" role="doc"/>
   <file name="docs/fleet.md" role="doc"/>
   <file name="docs/functions.md" role="doc"/>
   <file name="docs/health.md" role="doc"/>
   <file name="docs/install.md" role="doc"/>
   <file name="docs/jobs.md" role="doc"/>
   <file name="docs/keys.md" role="doc"/>
   <file name="docs/library.md" role="doc"/>
   <file name="docs/measurements.md" role="doc"/>
   <file name="docs/migrating.md" role="doc"/>
   <file name="docs/monitor.md" role="doc"/>
   <file name="docs/saved-and-simulated.md" role="doc"/>
   <file name="docs/settings.md" role="doc"/>
   <file name="docs/sources.md" role="doc"/>
   <file name="docs/specs.md" role="doc"/>
   <file name="docs/status.md" role="doc"/>
   <file name="docs/troubleshooting.md" role="doc"/>
   <file name="docs/widget.png" role="doc"/>
   <file name="examples/best-gpu.php" role="doc"/>
   <file name="examples/vector-add.php" role="doc"/>
   <file name="examples/worker.php" role="doc"/>
   <file name="lib/Activity.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Anonymizer.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Arithmetic.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Bandwidth.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/BenchContext.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/BenchFailure.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/KnownResult.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Operation.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Result.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Supervisor.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Bench/Worker.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Card.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/CardIndex.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Application.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/BenchCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/CardSheet.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/CheckCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/CheckState.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/ClearCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Command.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/DashboardServer.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/DoctorCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/EventsCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Failure.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Findings.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Gauges.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Help.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/InfoCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Input.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/InventoryCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Key.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/ListCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/MachineOptions.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/MetricsCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/MonitorCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Numbers.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Option.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/OutputClosed.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/PickCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/PrivateFolder.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/PrivateMonitor.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/ProcessTable.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/RunCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/RunOptions.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Screen.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Selection.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/ServeCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/StatusCommand.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/StatusQuery.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/StatusTable.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Style.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Table.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Terminal.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Text.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Usage.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/UsageError.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Cli/Watch.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/ComputeMode.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Data/Phrases.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Data/Record.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Device.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/DriverInfo.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Event.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Exception/CannotReserve.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Exception/ExtensionMissing.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Exception/InvalidInventory.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Exception/RemoteFailed.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/FabricState.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/FakeCard.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Field.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/FieldValues.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Fields.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Figures.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Finding.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Answer.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Csv.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Info.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Printable.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Queries.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/SpecsText.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Format/Units.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Hardware.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Health.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/History.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/Client.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/Exchange.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/Request.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/RequestFailed.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/Response.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Http/Token.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Claims.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Cuda.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Entry.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/FolderLedger.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Gpu.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Host.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Ledger.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/LevelZero.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/MemoryLedger.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Plan.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Request.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Rocm.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Runtime.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Slot.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Jobs/Waiter.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Kind.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Laravel/DashboardController.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Laravel/Gpus.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Laravel/ServiceProvider.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Laravel/config.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Machine.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/MachineOrigin.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/MemoryRepair.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Metrics/CardMetrics.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Metrics/Exporter.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Metrics/Exposition.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Metrics/Holder.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Offer.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Offers.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Partition.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/PartitionKind.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Platform.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Process.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Api.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/CardHistory.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Client.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/FigureHistory.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Findings.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Fleet.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/FleetCard.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/FleetHost.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/FleetQueries.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/History.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/HostAnswers.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/PrometheusError.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Series.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Settings.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/Usage.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Prometheus/WorkerSlot.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Reason.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/RecoveryAction.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Reservation.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/ReservationInfo.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Sampling.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Scheduler.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Severity.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/DemoCards.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/DemoDrivers.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/DemoSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/FakeSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/FixedSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/InventoryFile.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/LocalSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/RemoteAnswer.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/RemoteSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Source/Source.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Specs.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/State.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Status.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/System/Php.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/System/Switches.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/System/Tether.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/ThrottleReason.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Unit.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Verdict.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/VisibleDevices.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Access.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/ApiRoute.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Assets.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/AssignedCards.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Capabilities.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Dashboard.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/DeviceOrCard.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Figures.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/FleetApi.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/FleetFilter.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/FleetSelection.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/FleetSource.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Html.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/HttpError.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/LoginLinks.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/MetricsRoute.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/PageRoute.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Psr15Handler.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Query.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/RemoteApi.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Request.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Response.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Route.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Severities.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Sorting.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Standalone.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/Totals.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/CardDetails.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/CardsView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/CompareView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Comparison.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/DeviceView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Events.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/FindingsView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/FleetParts.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/FleetProblems.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/FleetTable.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/FleetView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Freshness.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/HistoryView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/HostMap.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/InfoSheets.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Layout.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Page.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Partitions.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Parts.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/ProcessesView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Reservations.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/ServersView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/Tile.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/UsageView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/View/WidgetView.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Web/router.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/Widget.php" role="php" baseinstalldir="opencl"/>
   <file name="lib/autoload.php" role="php" baseinstalldir="opencl"/>
   <file name="opencl.c" role="src"/>
   <file name="opencl.stub.php" role="php" baseinstalldir="opencl"/>
   <file name="opencl_arginfo.h" role="src"/>
   <file name="params.c" role="src"/>
   <file name="params.h" role="src"/>
   <file name="php_opencl.h" role="src"/>
   <file name="platform.c" role="src"/>
   <file name="src/api/call.c" role="src"/>
   <file name="src/api/call.h" role="src"/>
   <file name="src/api/card_arrays.c" role="src"/>
   <file name="src/api/card_arrays.h" role="src"/>
   <file name="src/api/cards.c" role="src"/>
   <file name="src/api/cards.h" role="src"/>
   <file name="src/api/compute/binaries.c" role="src"/>
   <file name="src/api/compute/binaries.h" role="src"/>
   <file name="src/api/compute/buffer.c" role="src"/>
   <file name="src/api/compute/build.c" role="src"/>
   <file name="src/api/compute/compute.h" role="src"/>
   <file name="src/api/compute/context.c" role="src"/>
   <file name="src/api/compute/devices.c" role="src"/>
   <file name="src/api/compute/devices.h" role="src"/>
   <file name="src/api/compute/errors.c" role="src"/>
   <file name="src/api/compute/errors.h" role="src"/>
   <file name="src/api/compute/images.c" role="src"/>
   <file name="src/api/compute/info.c" role="src"/>
   <file name="src/api/compute/kernel.c" role="src"/>
   <file name="src/api/compute/launch.c" role="src"/>
   <file name="src/api/compute/program.c" role="src"/>
   <file name="src/api/compute/queue.c" role="src"/>
   <file name="src/api/compute/resources.c" role="src"/>
   <file name="src/api/compute/resources.h" role="src"/>
   <file name="src/api/convert.c" role="src"/>
   <file name="src/api/convert.h" role="src"/>
   <file name="src/api/diagnose.c" role="src"/>
   <file name="src/api/diagnose.h" role="src"/>
   <file name="src/api/extensions.c" role="src"/>
   <file name="src/api/fields.c" role="src"/>
   <file name="src/api/fields.h" role="src"/>
   <file name="src/api/format.c" role="src"/>
   <file name="src/api/globals.h" role="src"/>
   <file name="src/api/history.c" role="src"/>
   <file name="src/api/incidents.c" role="src"/>
   <file name="src/api/info.c" role="src"/>
   <file name="src/api/info.h" role="src"/>
   <file name="src/api/intern.c" role="src"/>
   <file name="src/api/intern.h" role="src"/>
   <file name="src/api/inventory.c" role="src"/>
   <file name="src/api/machine.c" role="src"/>
   <file name="src/api/machine.h" role="src"/>
   <file name="src/api/memo.c" role="src"/>
   <file name="src/api/memo.h" role="src"/>
   <file name="src/api/monitor.c" role="src"/>
   <file name="src/api/names.c" role="src"/>
   <file name="src/api/names.h" role="src"/>
   <file name="src/api/objects.c" role="src"/>
   <file name="src/api/objects.h" role="src"/>
   <file name="src/api/probe.c" role="src"/>
   <file name="src/api/probe.h" role="src"/>
   <file name="src/api/reservations.c" role="src"/>
   <file name="src/api/sample.c" role="src"/>
   <file name="src/api/sample.h" role="src"/>
   <file name="src/api/sampling.c" role="src"/>
   <file name="src/api/settings.c" role="src"/>
   <file name="src/api/settings.h" role="src"/>
   <file name="src/api/specs.c" role="src"/>
   <file name="src/api/specs.h" role="src"/>
   <file name="src/api/status.c" role="src"/>
   <file name="src/api/status.h" role="src"/>
   <file name="src/api/text.c" role="src"/>
   <file name="src/api/text.h" role="src"/>
   <file name="src/core/base/base.c" role="src"/>
   <file name="src/core/base/base.h" role="src"/>
   <file name="src/core/base/bytes.c" role="src"/>
   <file name="src/core/base/bytes.h" role="src"/>
   <file name="src/core/base/clock_posix.c" role="src"/>
   <file name="src/core/base/clock_windows.c" role="src"/>
   <file name="src/core/base/environ_darwin.c" role="src"/>
   <file name="src/core/base/environ_posix.c" role="src"/>
   <file name="src/core/base/environ_windows.c" role="src"/>
   <file name="src/core/base/environment.c" role="src"/>
   <file name="src/core/base/environment.h" role="src"/>
   <file name="src/core/base/files.c" role="src"/>
   <file name="src/core/base/folders_posix.c" role="src"/>
   <file name="src/core/base/folders_windows.c" role="src"/>
   <file name="src/core/base/library_posix.c" role="src"/>
   <file name="src/core/base/library_windows.c" role="src"/>
   <file name="src/core/base/pci.c" role="src"/>
   <file name="src/core/base/pci.h" role="src"/>
   <file name="src/core/base/process.h" role="src"/>
   <file name="src/core/base/process_bsd.c" role="src"/>
   <file name="src/core/base/process_linux.c" role="src"/>
   <file name="src/core/base/process_posix.c" role="src"/>
   <file name="src/core/base/process_windows.c" role="src"/>
   <file name="src/core/base/records.c" role="src"/>
   <file name="src/core/base/records.h" role="src"/>
   <file name="src/core/base/scratch_posix.c" role="src"/>
   <file name="src/core/base/settings.c" role="src"/>
   <file name="src/core/base/settings.h" role="src"/>
   <file name="src/core/base/system.h" role="src"/>
   <file name="src/core/cache/cache.c" role="src"/>
   <file name="src/core/cache/cache.h" role="src"/>
   <file name="src/core/cache/slot.h" role="src"/>
   <file name="src/core/cache/slot_posix.c" role="src"/>
   <file name="src/core/cache/slot_windows.c" role="src"/>
   <file name="src/core/cards/access.c" role="src"/>
   <file name="src/core/cards/access.h" role="src"/>
   <file name="src/core/cards/card.c" role="src"/>
   <file name="src/core/cards/card.h" role="src"/>
   <file name="src/core/cards/cards.c" role="src"/>
   <file name="src/core/cards/cards.h" role="src"/>
   <file name="src/core/cards/matcher.c" role="src"/>
   <file name="src/core/cards/matcher.h" role="src"/>
   <file name="src/core/cards/merge.c" role="src"/>
   <file name="src/core/cards/merge.h" role="src"/>
   <file name="src/core/gpu/activity.c" role="src"/>
   <file name="src/core/gpu/activity.h" role="src"/>
   <file name="src/core/gpu/facts.def" role="src"/>
   <file name="src/core/gpu/fields.c" role="src"/>
   <file name="src/core/gpu/fields.h" role="src"/>
   <file name="src/core/gpu/figures.def" role="src"/>
   <file name="src/core/gpu/gpu.c" role="src"/>
   <file name="src/core/gpu/gpu.h" role="src"/>
   <file name="src/core/gpu/sample.c" role="src"/>
   <file name="src/core/gpu/sample.h" role="src"/>
   <file name="src/core/gpu/sample_records.c" role="src"/>
   <file name="src/core/gpu/sources.def" role="src"/>
   <file name="src/core/gpu/units.def" role="src"/>
   <file name="src/core/gpu/words/activities.def" role="src"/>
   <file name="src/core/gpu/words/compute_modes.def" role="src"/>
   <file name="src/core/gpu/words/fabrics.def" role="src"/>
   <file name="src/core/gpu/words/health.def" role="src"/>
   <file name="src/core/gpu/words/partitions.def" role="src"/>
   <file name="src/core/gpu/words/reasons.def" role="src"/>
   <file name="src/core/gpu/words/recoveries.def" role="src"/>
   <file name="src/core/gpu/words/repairs.def" role="src"/>
   <file name="src/core/gpu/words/states.def" role="src"/>
   <file name="src/core/gpu/words/throttles.def" role="src"/>
   <file name="src/core/health/coverage.c" role="src"/>
   <file name="src/core/health/diagnosis.c" role="src"/>
   <file name="src/core/health/diagnosis.h" role="src"/>
   <file name="src/core/health/doctor.c" role="src"/>
   <file name="src/core/health/doctor.h" role="src"/>
   <file name="src/core/health/driver_fixes.c" role="src"/>
   <file name="src/core/health/empty.c" role="src"/>
   <file name="src/core/health/failures.c" role="src"/>
   <file name="src/core/health/health.h" role="src"/>
   <file name="src/core/health/nodes.c" role="src"/>
   <file name="src/core/health/nvidia_icd.c" role="src"/>
   <file name="src/core/health/rules.c" role="src"/>
   <file name="src/core/health/sampling.c" role="src"/>
   <file name="src/core/health/unserved.c" role="src"/>
   <file name="src/core/health/xids.c" role="src"/>
   <file name="src/core/health/xids.h" role="src"/>
   <file name="src/core/incidents/card_key.c" role="src"/>
   <file name="src/core/incidents/card_key.h" role="src"/>
   <file name="src/core/incidents/events.c" role="src"/>
   <file name="src/core/incidents/events.h" role="src"/>
   <file name="src/core/incidents/incidents.c" role="src"/>
   <file name="src/core/incidents/incidents.h" role="src"/>
   <file name="src/core/incidents/recorder.c" role="src"/>
   <file name="src/core/incidents/recorder.h" role="src"/>
   <file name="src/core/incidents/store.c" role="src"/>
   <file name="src/core/incidents/store.h" role="src"/>
   <file name="src/core/opencl/compute/calls.c" role="src"/>
   <file name="src/core/opencl/compute/calls.h" role="src"/>
   <file name="src/core/opencl/compute/live_object.c" role="src"/>
   <file name="src/core/opencl/compute/live_object.h" role="src"/>
   <file name="src/core/opencl/compute/measure.c" role="src"/>
   <file name="src/core/opencl/compute/parameters.c" role="src"/>
   <file name="src/core/opencl/compute/parameters.h" role="src"/>
   <file name="src/core/opencl/probe/ask.c" role="src"/>
   <file name="src/core/opencl/probe/driver_variables.c" role="src"/>
   <file name="src/core/opencl/probe/driver_variables.h" role="src"/>
   <file name="src/core/opencl/probe/host.h" role="src"/>
   <file name="src/core/opencl/probe/host_posix.c" role="src"/>
   <file name="src/core/opencl/probe/icd.c" role="src"/>
   <file name="src/core/opencl/probe/icd.h" role="src"/>
   <file name="src/core/opencl/probe/in_process.c" role="src"/>
   <file name="src/core/opencl/probe/in_process.h" role="src"/>
   <file name="src/core/opencl/probe/join.c" role="src"/>
   <file name="src/core/opencl/probe/loader.c" role="src"/>
   <file name="src/core/opencl/probe/loader.h" role="src"/>
   <file name="src/core/opencl/probe/loader_env.h" role="src"/>
   <file name="src/core/opencl/probe/loader_env_posix.c" role="src"/>
   <file name="src/core/opencl/probe/loader_posix.c" role="src"/>
   <file name="src/core/opencl/probe/nodes_posix.c" role="src"/>
   <file name="src/core/opencl/probe/plan.h" role="src"/>
   <file name="src/core/opencl/probe/probe.c" role="src"/>
   <file name="src/core/opencl/probe/probe.h" role="src"/>
   <file name="src/core/opencl/probe/schedule.c" role="src"/>
   <file name="src/core/opencl/probe/without_children.c" role="src"/>
   <file name="src/core/opencl/queries/cl.h" role="src"/>
   <file name="src/core/opencl/queries/constants.def" role="src"/>
   <file name="src/core/opencl/queries/device.def" role="src"/>
   <file name="src/core/opencl/queries/objects.def" role="src"/>
   <file name="src/core/opencl/queries/platform.def" role="src"/>
   <file name="src/core/opencl/queries/queries.c" role="src"/>
   <file name="src/core/opencl/queries/queries.h" role="src"/>
   <file name="src/core/opencl/queries/tables.c" role="src"/>
   <file name="src/core/opencl/queries/types.h" role="src"/>
   <file name="src/core/opencl/snapshot/answers.c" role="src"/>
   <file name="src/core/opencl/snapshot/format.h" role="src"/>
   <file name="src/core/opencl/snapshot/ids.c" role="src"/>
   <file name="src/core/opencl/snapshot/reader.c" role="src"/>
   <file name="src/core/opencl/snapshot/snapshot.h" role="src"/>
   <file name="src/core/reservations/folder.h" role="src"/>
   <file name="src/core/reservations/folder_linux.c" role="src"/>
   <file name="src/core/reservations/job_linux.c" role="src"/>
   <file name="src/core/reservations/other_systems.c" role="src"/>
   <file name="src/core/runner/attempt.h" role="src"/>
   <file name="src/core/runner/attempt_posix.c" role="src"/>
   <file name="src/core/runner/child.h" role="src"/>
   <file name="src/core/runner/child_posix.c" role="src"/>
   <file name="src/core/runner/child_registry_posix.c" role="src"/>
   <file name="src/core/runner/report.c" role="src"/>
   <file name="src/core/runner/report.h" role="src"/>
   <file name="src/core/runner/runner.c" role="src"/>
   <file name="src/core/runner/runner.h" role="src"/>
   <file name="src/core/runner/supervisor_posix.c" role="src"/>
   <file name="src/core/runner/task.c" role="src"/>
   <file name="src/core/runner/without_children.c" role="src"/>
   <file name="src/core/sampling/discovery.c" role="src"/>
   <file name="src/core/sampling/discovery.h" role="src"/>
   <file name="src/core/sampling/monitor/feed.c" role="src"/>
   <file name="src/core/sampling/monitor/feed.h" role="src"/>
   <file name="src/core/sampling/monitor/file.c" role="src"/>
   <file name="src/core/sampling/monitor/file.h" role="src"/>
   <file name="src/core/sampling/monitor/file_posix.c" role="src"/>
   <file name="src/core/sampling/monitor/history.c" role="src"/>
   <file name="src/core/sampling/monitor/history.h" role="src"/>
   <file name="src/core/sampling/monitor/monitor.h" role="src"/>
   <file name="src/core/sampling/monitor/monitor_posix.c" role="src"/>
   <file name="src/core/sampling/monitor/publisher.h" role="src"/>
   <file name="src/core/sampling/monitor/publisher_posix.c" role="src"/>
   <file name="src/core/sampling/monitor/without_children.c" role="src"/>
   <file name="src/core/sampling/reader.c" role="src"/>
   <file name="src/core/sampling/reader.h" role="src"/>
   <file name="src/core/sampling/round.c" role="src"/>
   <file name="src/core/sampling/round.h" role="src"/>
   <file name="src/core/sampling/sampler.c" role="src"/>
   <file name="src/core/sampling/sampler.h" role="src"/>
   <file name="src/core/sources/amdgpu/amdgpu.c" role="src"/>
   <file name="src/core/sources/amdgpu/facts.c" role="src"/>
   <file name="src/core/sources/amdgpu/facts.h" role="src"/>
   <file name="src/core/sources/amdgpu/figures.c" role="src"/>
   <file name="src/core/sources/amdgpu/figures.h" role="src"/>
   <file name="src/core/sources/amdgpu/gpu_metrics.c" role="src"/>
   <file name="src/core/sources/amdgpu/gpu_metrics.h" role="src"/>
   <file name="src/core/sources/amdgpu/kfd.c" role="src"/>
   <file name="src/core/sources/amdgpu/kfd.h" role="src"/>
   <file name="src/core/sources/amdgpu/partitions.c" role="src"/>
   <file name="src/core/sources/amdgpu/partitions.h" role="src"/>
   <file name="src/core/sources/amdgpu/processes.c" role="src"/>
   <file name="src/core/sources/amdgpu/processes.h" role="src"/>
   <file name="src/core/sources/amdgpu/ras.c" role="src"/>
   <file name="src/core/sources/amdgpu/ras.h" role="src"/>
   <file name="src/core/sources/intel/intel.c" role="src"/>
   <file name="src/core/sources/intel/intel_gts.c" role="src"/>
   <file name="src/core/sources/intel/intel_gts.h" role="src"/>
   <file name="src/core/sources/linux/cgroups.c" role="src"/>
   <file name="src/core/sources/linux/cgroups.h" role="src"/>
   <file name="src/core/sources/linux/command.c" role="src"/>
   <file name="src/core/sources/linux/command.h" role="src"/>
   <file name="src/core/sources/linux/drm_clients.c" role="src"/>
   <file name="src/core/sources/linux/drm_clients.h" role="src"/>
   <file name="src/core/sources/linux/drm_walk.c" role="src"/>
   <file name="src/core/sources/linux/drm_walk.h" role="src"/>
   <file name="src/core/sources/linux/fdinfo.c" role="src"/>
   <file name="src/core/sources/linux/fdinfo.h" role="src"/>
   <file name="src/core/sources/linux/parse.c" role="src"/>
   <file name="src/core/sources/linux/parse.h" role="src"/>
   <file name="src/core/sources/linux/pci_bus.c" role="src"/>
   <file name="src/core/sources/linux/pci_bus.h" role="src"/>
   <file name="src/core/sources/linux/pci_facts.c" role="src"/>
   <file name="src/core/sources/linux/pci_facts.h" role="src"/>
   <file name="src/core/sources/linux/pci_names.c" role="src"/>
   <file name="src/core/sources/linux/pci_names.h" role="src"/>
   <file name="src/core/sources/linux/pcie_link.c" role="src"/>
   <file name="src/core/sources/linux/pcie_link.h" role="src"/>
   <file name="src/core/sources/linux/process_details.c" role="src"/>
   <file name="src/core/sources/linux/process_details.h" role="src"/>
   <file name="src/core/sources/linux/sysfs.c" role="src"/>
   <file name="src/core/sources/linux/sysfs.h" role="src"/>
   <file name="src/core/sources/nvml/nvml.c" role="src"/>
   <file name="src/core/sources/nvml/nvml.h" role="src"/>
   <file name="src/core/sources/nvml/nvml_facts.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_faults.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_figures.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_gpm.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_library.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_library.h" role="src"/>
   <file name="src/core/sources/nvml/nvml_links.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_memory.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_partitions.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_processes.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_query.c" role="src"/>
   <file name="src/core/sources/nvml/nvml_query.h" role="src"/>
   <file name="src/core/sources/nvml/nvml_xid.c" role="src"/>
   <file name="src/core/sources/rates.c" role="src"/>
   <file name="src/core/sources/rates.h" role="src"/>
   <file name="src/core/sources/soc/devfreq.c" role="src"/>
   <file name="src/core/sources/soc/jetson.c" role="src"/>
   <file name="src/core/sources/soc/platform.c" role="src"/>
   <file name="src/core/sources/soc/platform.h" role="src"/>
   <file name="src/core/sources/source.h" role="src"/>
   <file name="src/core/sources/sources.c" role="src"/>
   <file name="src/core/specs/amd.c" role="src"/>
   <file name="src/core/specs/amd_chips.c" role="src"/>
   <file name="src/core/specs/amd_chips.h" role="src"/>
   <file name="src/core/specs/amd_models.c" role="src"/>
   <file name="src/core/specs/apple.c" role="src"/>
   <file name="src/core/specs/arm.c" role="src"/>
   <file name="src/core/specs/derive.c" role="src"/>
   <file name="src/core/specs/derive.h" role="src"/>
   <file name="src/core/specs/embedded.c" role="src"/>
   <file name="src/core/specs/identity.c" role="src"/>
   <file name="src/core/specs/identity.h" role="src"/>
   <file name="src/core/specs/intel.c" role="src"/>
   <file name="src/core/specs/intel.h" role="src"/>
   <file name="src/core/specs/intel_models.c" role="src"/>
   <file name="src/core/specs/models.c" role="src"/>
   <file name="src/core/specs/models.h" role="src"/>
   <file name="src/core/specs/moore_threads.c" role="src"/>
   <file name="src/core/specs/nvidia.c" role="src"/>
   <file name="src/core/specs/nvidia_models.c" role="src"/>
   <file name="src/core/specs/specs.h" role="src"/>
   <file name="src/core/specs/vendors.c" role="src"/>
   <file name="src/core/specs/vendors.h" role="src"/>
   <file name="src/core/specs/words.c" role="src"/>
   <file name="src/core/specs/words.h" role="src"/>
   <file name="stubs/cards.neon" role="php" baseinstalldir="opencl"/>
   <file name="stubs/constants.php" role="php" baseinstalldir="opencl"/>
   <file name="stubs/info.neon" role="php" baseinstalldir="opencl"/>
   <file name="stubs/phpstan.neon" role="php" baseinstalldir="opencl"/>
   <file name="tests/applications/laravel/GpusTest.inc" role="test"/>
   <file name="tests/applications/laravel/web.inc" role="test"/>
   <file name="tests/applications/slim/GpusTest.inc" role="test"/>
   <file name="tests/applications/slim/app.inc" role="test"/>
   <file name="tests/applications/symfony/GpusTest.inc" role="test"/>
   <file name="tests/applications/symfony/Kernel.inc" role="test"/>
   <file name="tests/applications/visit.js" role="test"/>
   <file name="tests/cli/check-as-nagios-runs-it.phpt" role="test"/>
   <file name="tests/cli/check-cannot-run.phpt" role="test"/>
   <file name="tests/cli/check-expected-cards.phpt" role="test"/>
   <file name="tests/cli/check-states.phpt" role="test"/>
   <file name="tests/cli/colour.phpt" role="test"/>
   <file name="tests/cli/command.inc" role="test"/>
   <file name="tests/cli/device-selection.phpt" role="test"/>
   <file name="tests/cli/disabled-functions.phpt" role="test"/>
   <file name="tests/cli/doctor-into-closed-pipe.phpt" role="test"/>
   <file name="tests/cli/doctor-judges-cards.phpt" role="test"/>
   <file name="tests/cli/doctor.phpt" role="test"/>
   <file name="tests/cli/events-and-clear.phpt" role="test"/>
   <file name="tests/cli/from-a-file-of-release-1.0.0.phpt" role="test"/>
   <file name="tests/cli/from-and-demo-are-marked.phpt" role="test"/>
   <file name="tests/cli/from-and-demo-errors.phpt" role="test"/>
   <file name="tests/cli/full-disk.phpt" role="test"/>
   <file name="tests/cli/help.phpt" role="test"/>
   <file name="tests/cli/info-all.phpt" role="test"/>
   <file name="tests/cli/info-keys.phpt" role="test"/>
   <file name="tests/cli/inventory.phpt" role="test"/>
   <file name="tests/cli/list-points-to-findings.phpt" role="test"/>
   <file name="tests/cli/list.phpt" role="test"/>
   <file name="tests/cli/missing-extension.phpt" role="test"/>
   <file name="tests/cli/monitor-errors.phpt" role="test"/>
   <file name="tests/cli/monitor.phpt" role="test"/>
   <file name="tests/cli/names-stay-text.phpt" role="test"/>
   <file name="tests/cli/non-blocking-pipe.phpt" role="test"/>
   <file name="tests/cli/numbers.phpt" role="test"/>
   <file name="tests/cli/old-extension.phpt" role="test"/>
   <file name="tests/cli/serve-monitor.phpt" role="test"/>
   <file name="tests/cli/serve-other-machines.phpt" role="test"/>
   <file name="tests/cli/status-all.phpt" role="test"/>
   <file name="tests/cli/status-full-screen.phpt" role="test"/>
   <file name="tests/cli/status-loads-no-driver.phpt" role="test"/>
   <file name="tests/cli/status-marks-heat.phpt" role="test"/>
   <file name="tests/cli/status-processes.phpt" role="test"/>
   <file name="tests/cli/status-query.phpt" role="test"/>
   <file name="tests/cli/status-watch.phpt" role="test"/>
   <file name="tests/cli/status-without-cards.phpt" role="test"/>
   <file name="tests/cli/status.phpt" role="test"/>
   <file name="tests/cli/sub-process.phpt" role="test"/>
   <file name="tests/cli/usage-errors.phpt" role="test"/>
   <file name="tests/compute/bad-drivers.phpt" role="test"/>
   <file name="tests/compute/bench-faults.phpt" role="test"/>
   <file name="tests/compute/bench-oclgrind.phpt" role="test"/>
   <file name="tests/compute/bench-untimed.phpt" role="test"/>
   <file name="tests/compute/bench.phpt" role="test"/>
   <file name="tests/compute/buffers-refused.phpt" role="test"/>
   <file name="tests/compute/buffers.phpt" role="test"/>
   <file name="tests/compute/build-failure.phpt" role="test"/>
   <file name="tests/compute/compute.inc" role="test"/>
   <file name="tests/compute/contexts.phpt" role="test"/>
   <file name="tests/compute/cuda.c" role="test"/>
   <file name="tests/compute/disguised-sampler.phpt" role="test"/>
   <file name="tests/compute/example.phpt" role="test"/>
   <file name="tests/compute/faulty-loader.c" role="test"/>
   <file name="tests/compute/fork-first.phpt" role="test"/>
   <file name="tests/compute/fork.phpt" role="test"/>
   <file name="tests/compute/gate.phpt" role="test"/>
   <file name="tests/compute/identical-devices.phpt" role="test"/>
   <file name="tests/compute/image-formats.phpt" role="test"/>
   <file name="tests/compute/info.phpt" role="test"/>
   <file name="tests/compute/kernels-compute.phpt" role="test"/>
   <file name="tests/compute/kernels.inc" role="test"/>
   <file name="tests/compute/late-code.phpt" role="test"/>
   <file name="tests/compute/lifetimes.phpt" role="test"/>
   <file name="tests/compute/local-memory.phpt" role="test"/>
   <file name="tests/compute/migrating.phpt" role="test"/>
   <file name="tests/compute/nvidia-faults.phpt" role="test"/>
   <file name="tests/compute/oclgrind.phpt" role="test"/>
   <file name="tests/compute/opencl-1.1.phpt" role="test"/>
   <file name="tests/compute/own-local-variables.phpt" role="test"/>
   <file name="tests/compute/programs-refused.phpt" role="test"/>
   <file name="tests/compute/programs.phpt" role="test"/>
   <file name="tests/compute/ranges.phpt" role="test"/>
   <file name="tests/compute/refresh-under-cuda.phpt" role="test"/>
   <file name="tests/compute/wrong-arguments.inc" role="test"/>
   <file name="tests/compute/wrong-arguments.phpt" role="test"/>
   <file name="tests/compute/wrong-objects.phpt" role="test"/>
   <file name="tests/docs/command-examples-run.phpt" role="test"/>
   <file name="tests/docs/examples-run.phpt" role="test"/>
   <file name="tests/docs/links-lead-somewhere.phpt" role="test"/>
   <file name="tests/doctor/broken-icd-files.phpt" role="test"/>
   <file name="tests/doctor/cards-work-without-opencl.phpt" role="test"/>
   <file name="tests/doctor/denied-nodes-under-fpm.phpt" role="test"/>
   <file name="tests/doctor/doctor.inc" role="test"/>
   <file name="tests/doctor/driver-is-there-and-card-is-not.phpt" role="test"/>
   <file name="tests/doctor/every-code-is-documented.phpt" role="test"/>
   <file name="tests/doctor/gpus-on-the-bus.phpt" role="test"/>
   <file name="tests/doctor/hung-sysfs.phpt" role="test"/>
   <file name="tests/doctor/icd-filenames-names-nothing.phpt" role="test"/>
   <file name="tests/doctor/intel-packages.phpt" role="test"/>
   <file name="tests/doctor/intel-runtime-lists-nothing.phpt" role="test"/>
   <file name="tests/doctor/missing-nodes.phpt" role="test"/>
   <file name="tests/doctor/nothing-installed.phpt" role="test"/>
   <file name="tests/doctor/nvidia-icd-missing.phpt" role="test"/>
   <file name="tests/doctor/nvidia-non-free.phpt" role="test"/>
   <file name="tests/doctor/nvidia-without-opencl.phpt" role="test"/>
   <file name="tests/doctor/pocl-cache.phpt" role="test"/>
   <file name="tests/doctor/rusticl-not-enabled.phpt" role="test"/>
   <file name="tests/doctor/unneeded-nodes.phpt" role="test"/>
   <file name="tests/doctor/unreadable-icd-under-fpm.phpt" role="test"/>
   <file name="tests/doctor/vendors-variable-names-nothing.phpt" role="test"/>
   <file name="tests/doctor/wsl-leftover-library.phpt" role="test"/>
   <file name="tests/fleet/csv-text.phpt" role="test"/>
   <file name="tests/fleet/csv.phpt" role="test"/>
   <file name="tests/fleet/findings-critical.phpt" role="test"/>
   <file name="tests/fleet/findings-notes.phpt" role="test"/>
   <file name="tests/fleet/findings-warning.phpt" role="test"/>
   <file name="tests/fleet/findings.inc" role="test"/>
   <file name="tests/fleet/fleet-on-prometheus.phpt" role="test"/>
   <file name="tests/fleet/fleet-on-victoria-metrics.phpt" role="test"/>
   <file name="tests/fleet/fleet.expected" role="test"/>
   <file name="tests/fleet/grafana-schema.js" role="test"/>
   <file name="tests/fleet/grafana.phpt" role="test"/>
   <file name="tests/fleet/history-on-prometheus.phpt" role="test"/>
   <file name="tests/fleet/history-on-victoria-metrics.phpt" role="test"/>
   <file name="tests/fleet/history-parameters.phpt" role="test"/>
   <file name="tests/fleet/history.expected" role="test"/>
   <file name="tests/fleet/large-fleet.phpt" role="test"/>
   <file name="tests/fleet/metrics-1.0.0.prom" role="test"/>
   <file name="tests/fleet/metrics-1.1.0.prom" role="test"/>
   <file name="tests/fleet/metrics-file.phpt" role="test"/>
   <file name="tests/fleet/metrics-health.phpt" role="test"/>
   <file name="tests/fleet/metrics-holders.phpt" role="test"/>
   <file name="tests/fleet/metrics-monitor.phpt" role="test"/>
   <file name="tests/fleet/metrics-tables.phpt" role="test"/>
   <file name="tests/fleet/metrics-two-drivers.phpt" role="test"/>
   <file name="tests/fleet/metrics.phpt" role="test"/>
   <file name="tests/fleet/prometheus-faults.phpt" role="test"/>
   <file name="tests/fleet/prometheus-settings.phpt" role="test"/>
   <file name="tests/fleet/prometheus-time-limit.phpt" role="test"/>
   <file name="tests/fleet/prometheus-tls.phpt" role="test"/>
   <file name="tests/fleet/prometheus-workers.phpt" role="test"/>
   <file name="tests/fleet/promtool.phpt" role="test"/>
   <file name="tests/fleet/samples.inc" role="test"/>
   <file name="tests/fleet/scraped.phpt" role="test"/>
   <file name="tests/fleet/table.phpt" role="test"/>
   <file name="tests/fleet/usage-on-prometheus.phpt" role="test"/>
   <file name="tests/fleet/usage-on-victoria-metrics.phpt" role="test"/>
   <file name="tests/fleet/usage.expected" role="test"/>
   <file name="tests/fleet/views.inc" role="test"/>
   <file name="tests/fuzz/incidents.c" role="test"/>
   <file name="tests/fuzz/monitor.c" role="test"/>
   <file name="tests/fuzz/names.c" role="test"/>
   <file name="tests/fuzz/remote.inc" role="test"/>
   <file name="tests/fuzz/reservations.inc" role="test"/>
   <file name="tests/fuzz/seeded.c" role="test"/>
   <file name="tests/fuzz/snapshot.c" role="test"/>
   <file name="tests/fuzz/sysfs.c" role="test"/>
   <file name="tests/fuzz/target.h" role="test"/>
   <file name="tests/fuzz/versions.c" role="test"/>
   <file name="tests/health/card-that-nvml-leaves-out.phpt" role="test"/>
   <file name="tests/health/clear-needs-rights.phpt" role="test"/>
   <file name="tests/health/clear.phpt" role="test"/>
   <file name="tests/health/events.phpt" role="test"/>
   <file name="tests/health/false-alarms.phpt" role="test"/>
   <file name="tests/health/findings.phpt" role="test"/>
   <file name="tests/health/held-idle-names-holders.phpt" role="test"/>
   <file name="tests/health/incidents-damaged.phpt" role="test"/>
   <file name="tests/health/incidents-end-on-evidence.phpt" role="test"/>
   <file name="tests/health/incidents-follow-the-card.phpt" role="test"/>
   <file name="tests/health/incidents-outlive-the-monitor.phpt" role="test"/>
   <file name="tests/health/incidents.inc" role="test"/>
   <file name="tests/health/link-errors-pass.phpt" role="test"/>
   <file name="tests/health/live-findings-are-asked-for.phpt" role="test"/>
   <file name="tests/health/machines.inc" role="test"/>
   <file name="tests/health/xids.phpt" role="test"/>
   <file name="tests/info/agrees-with-clinfo-on-h100.phpt" role="test"/>
   <file name="tests/info/agrees-with-clinfo-on-pocl.phpt" role="test"/>
   <file name="tests/info/asks-only-what-is-defined.phpt" role="test"/>
   <file name="tests/info/beyond-the-interning-limit.phpt" role="test"/>
   <file name="tests/info/constants-agree-with-headers.phpt" role="test"/>
   <file name="tests/info/device-types.phpt" role="test"/>
   <file name="tests/info/format.phpt" role="test"/>
   <file name="tests/info/has-extension.phpt" role="test"/>
   <file name="tests/info/ids.phpt" role="test"/>
   <file name="tests/info/info-names.phpt" role="test"/>
   <file name="tests/info/loaded-by-dl.phpt" role="test"/>
   <file name="tests/info/names.phpt" role="test"/>
   <file name="tests/info/odd-values.phpt" role="test"/>
   <file name="tests/info/phpinfo.phpt" role="test"/>
   <file name="tests/info/resources.phpt" role="test"/>
   <file name="tests/info/settings.phpt" role="test"/>
   <file name="tests/info/structs-lists-and-handles.phpt" role="test"/>
   <file name="tests/info/wrong-resources.phpt" role="test"/>
   <file name="tests/install/composer-library.phpt" role="test"/>
   <file name="tests/install/manual-page.phpt" role="test"/>
   <file name="tests/install/pecl-layout.phpt" role="test"/>
   <file name="tests/install/shapes.inc" role="test"/>
   <file name="tests/install/stub-shapes-match-objects.phpt" role="test"/>
   <file name="tests/install/stub-shapes-match-results.phpt" role="test"/>
   <file name="tests/install/stub-shapes-match-tables.phpt" role="test"/>
   <file name="tests/install/types.inc" role="test"/>
   <file name="tests/inventory/assigned.phpt" role="test"/>
   <file name="tests/inventory/devices-without-an-address.phpt" role="test"/>
   <file name="tests/inventory/facts-without-opencl.phpt" role="test"/>
   <file name="tests/inventory/grouping.phpt" role="test"/>
   <file name="tests/inventory/many-cards.phpt" role="test"/>
   <file name="tests/inventory/partitions.phpt" role="test"/>
   <file name="tests/inventory/shape.phpt" role="test"/>
   <file name="tests/inventory/specs-are-merged.phpt" role="test"/>
   <file name="tests/inventory/unserved.phpt" role="test"/>
   <file name="tests/isolation/child-cannot-start.phpt" role="test"/>
   <file name="tests/isolation/child-holds-nothing-and-ends-with-php.phpt" role="test"/>
   <file name="tests/isolation/child-that-is-slow-to-end.phpt" role="test"/>
   <file name="tests/isolation/closed-standard-streams.phpt" role="test"/>
   <file name="tests/isolation/fault-in-one-query.phpt" role="test"/>
   <file name="tests/isolation/faults-cost-only-their-driver.phpt" role="test"/>
   <file name="tests/isolation/findings-outlast-a-context.phpt" role="test"/>
   <file name="tests/isolation/fork-before-and-after.phpt" role="test"/>
   <file name="tests/isolation/ignored-sigchld.phpt" role="test"/>
   <file name="tests/isolation/killed-child-is-started-again.phpt" role="test"/>
   <file name="tests/isolation/late-library-path.phpt" role="test"/>
   <file name="tests/isolation/limits.phpt" role="test"/>
   <file name="tests/isolation/loader-variables.phpt" role="test"/>
   <file name="tests/isolation/loader-with-its-own-folder.phpt" role="test"/>
   <file name="tests/isolation/no-temporary-folder.phpt" role="test"/>
   <file name="tests/isolation/one-call-one-timeout.phpt" role="test"/>
   <file name="tests/isolation/only-driver-variables-probe.phpt" role="test"/>
   <file name="tests/isolation/own-children-and-signals.phpt" role="test"/>
   <file name="tests/isolation/process-is-untouched.phpt" role="test"/>
   <file name="tests/isolation/same-query-fails-on-every-device.phpt" role="test"/>
   <file name="tests/isolation/same-results-in-process.phpt" role="test"/>
   <file name="tests/isolation/signal-handlers-run.phpt" role="test"/>
   <file name="tests/isolation/unkillable-child.phpt" role="test"/>
   <file name="tests/jobs/folder.phpt" role="test"/>
   <file name="tests/jobs/fuzz.phpt" role="test"/>
   <file name="tests/jobs/handover.phpt" role="test"/>
   <file name="tests/jobs/in-memory.phpt" role="test"/>
   <file name="tests/jobs/jobs.inc" role="test"/>
   <file name="tests/jobs/lifetime.phpt" role="test"/>
   <file name="tests/jobs/mig.phpt" role="test"/>
   <file name="tests/jobs/other-users.phpt" role="test"/>
   <file name="tests/jobs/pick-command.phpt" role="test"/>
   <file name="tests/jobs/present-figures.phpt" role="test"/>
   <file name="tests/jobs/queue.phpt" role="test"/>
   <file name="tests/jobs/ranking.phpt" role="test"/>
   <file name="tests/jobs/reserve.phpt" role="test"/>
   <file name="tests/jobs/run-command.phpt" role="test"/>
   <file name="tests/jobs/shared.phpt" role="test"/>
   <file name="tests/jobs/stress.inc" role="test"/>
   <file name="tests/jobs/stress.phpt" role="test"/>
   <file name="tests/jobs/unknown-memory.phpt" role="test"/>
   <file name="tests/jobs/unusable-cards.phpt" role="test"/>
   <file name="tests/jobs/variables-amd.phpt" role="test"/>
   <file name="tests/jobs/variables-intel.phpt" role="test"/>
   <file name="tests/jobs/variables-nvidia.phpt" role="test"/>
   <file name="tests/jobs/worker-example.phpt" role="test"/>
   <file name="tests/library/anonymous.phpt" role="test"/>
   <file name="tests/library/bad-files.phpt" role="test"/>
   <file name="tests/library/demo.phpt" role="test"/>
   <file name="tests/library/fake-agrees-with-the-core.phpt" role="test"/>
   <file name="tests/library/fake.phpt" role="test"/>
   <file name="tests/library/file-of-a-later-release.phpt" role="test"/>
   <file name="tests/library/files-of-releases.phpt" role="test"/>
   <file name="tests/library/health.phpt" role="test"/>
   <file name="tests/library/http-answer-ends-with-close.phpt" role="test"/>
   <file name="tests/library/http-client.phpt" role="test"/>
   <file name="tests/library/info-sections.phpt" role="test"/>
   <file name="tests/library/inventory-1.0.0.json" role="test"/>
   <file name="tests/library/inventory-1.1.0.json" role="test"/>
   <file name="tests/library/json-round-trip.phpt" role="test"/>
   <file name="tests/library/library.inc" role="test"/>
   <file name="tests/library/local-machine.phpt" role="test"/>
   <file name="tests/library/raw-server.inc" role="test"/>
   <file name="tests/library/remote-faults.phpt" role="test"/>
   <file name="tests/library/remote-fuzz.phpt" role="test"/>
   <file name="tests/library/remote-tls.phpt" role="test"/>
   <file name="tests/library/remote.phpt" role="test"/>
   <file name="tests/library/saved-from-this-machine.phpt" role="test"/>
   <file name="tests/library/text-without-the-extension.phpt" role="test"/>
   <file name="tests/library/units.phpt" role="test"/>
   <file name="tests/monitor/bad-arguments.phpt" role="test"/>
   <file name="tests/monitor/cards-come-and-go.phpt" role="test"/>
   <file name="tests/monitor/dies-and-returns.phpt" role="test"/>
   <file name="tests/monitor/each-reader-judges-assigned.phpt" role="test"/>
   <file name="tests/monitor/failed-writes.phpt" role="test"/>
   <file name="tests/monitor/failing-cards.phpt" role="test"/>
   <file name="tests/monitor/fresher-readers.phpt" role="test"/>
   <file name="tests/monitor/history.phpt" role="test"/>
   <file name="tests/monitor/library-starts.phpt" role="test"/>
   <file name="tests/monitor/machine.inc" role="test"/>
   <file name="tests/monitor/never-half-a-sample.phpt" role="test"/>
   <file name="tests/monitor/no-children.phpt" role="test"/>
   <file name="tests/monitor/other-users.phpt" role="test"/>
   <file name="tests/monitor/recovery.phpt" role="test"/>
   <file name="tests/monitor/same-faults-same-states.phpt" role="test"/>
   <file name="tests/monitor/sampling.phpt" role="test"/>
   <file name="tests/monitor/sandbox-loses-folder.phpt" role="test"/>
   <file name="tests/monitor/sleeping-cards.phpt" role="test"/>
   <file name="tests/monitor/slow-cards.phpt" role="test"/>
   <file name="tests/monitor/slow-process-lists.phpt" role="test"/>
   <file name="tests/monitor/start-and-stop.phpt" role="test"/>
   <file name="tests/monitor/untrusted-file.phpt" role="test"/>
   <file name="tests/monitor/xid-errors.phpt" role="test"/>
   <file name="tests/pool/a-hundred-pools.phpt" role="test"/>
   <file name="tests/pool/hung-driver-holds-up-one-worker.phpt" role="test"/>
   <file name="tests/pool/id-passes-to-a-platform.phpt" role="test"/>
   <file name="tests/pool/one-probe-for-32-workers.phpt" role="test"/>
   <file name="tests/pool/opcache-holds-the-settings.phpt" role="test"/>
   <file name="tests/pool/paused-worker.phpt" role="test"/>
   <file name="tests/pool/phpinfo-escapes-names.phpt" role="test"/>
   <file name="tests/pool/refresh.phpt" role="test"/>
   <file name="tests/pool/renewal-schedule.phpt" role="test"/>
   <file name="tests/pool/renewal-that-cannot-start.phpt" role="test"/>
   <file name="tests/pool/requests-do-not-share-changes.phpt" role="test"/>
   <file name="tests/pool/server-ends-requests-first.phpt" role="test"/>
   <file name="tests/pool/snapshots-kept-are-bounded.phpt" role="test"/>
   <file name="tests/pool/stock-fpm-lists-pocl.phpt" role="test"/>
   <file name="tests/pool/users-do-not-share.phpt" role="test"/>
   <file name="tests/pool/who-shares-a-snapshot.phpt" role="test"/>
   <file name="tests/properties/converter-takes-any-answer.phpt" role="test"/>
   <file name="tests/properties/readers-take-any-bytes.phpt" role="test"/>
   <file name="tests/recordings/README.md" role="test"/>
   <file name="tests/recordings/absurd-figures.rec" role="test"/>
   <file name="tests/recordings/crash-in-query.rec" role="test"/>
   <file name="tests/recordings/crash-on-load.rec" role="test"/>
   <file name="tests/recordings/empty-platform.rec" role="test"/>
   <file name="tests/recordings/exit-on-load.rec" role="test"/>
   <file name="tests/recordings/hang-on-load.rec" role="test"/>
   <file name="tests/recordings/jealous-a.rec" role="test"/>
   <file name="tests/recordings/jealous-b.rec" role="test"/>
   <file name="tests/recordings/markup-name.rec" role="test"/>
   <file name="tests/recordings/noisy.rec" role="test"/>
   <file name="tests/recordings/nvidia-h100.rec" role="test"/>
   <file name="tests/recordings/odd-values.rec" role="test"/>
   <file name="tests/recordings/same-address.rec" role="test"/>
   <file name="tests/recordings/twins.rec" role="test"/>
   <file name="tests/released/names-keep-working.phpt" role="test"/>
   <file name="tests/released/offered.inc" role="test"/>
   <file name="tests/released/offered.txt" role="test"/>
   <file name="tests/sources/amdgpu-apu-memory.phpt" role="test"/>
   <file name="tests/sources/amdgpu-bad-pages.phpt" role="test"/>
   <file name="tests/sources/amdgpu-ecc.phpt" role="test"/>
   <file name="tests/sources/amdgpu-environment.phpt" role="test"/>
   <file name="tests/sources/amdgpu-facts.phpt" role="test"/>
   <file name="tests/sources/amdgpu-fan.phpt" role="test"/>
   <file name="tests/sources/amdgpu-figures.phpt" role="test"/>
   <file name="tests/sources/amdgpu-metrics-layouts.phpt" role="test"/>
   <file name="tests/sources/amdgpu-partitions.phpt" role="test"/>
   <file name="tests/sources/amdgpu-power.phpt" role="test"/>
   <file name="tests/sources/amdgpu-processes.phpt" role="test"/>
   <file name="tests/sources/amdgpu-reset.phpt" role="test"/>
   <file name="tests/sources/amdgpu-temperature-limit.phpt" role="test"/>
   <file name="tests/sources/amdgpu-throttle-counters.phpt" role="test"/>
   <file name="tests/sources/amdgpu-throttling.phpt" role="test"/>
   <file name="tests/sources/amdgpu-xgmi.phpt" role="test"/>
   <file name="tests/sources/devfreq.phpt" role="test"/>
   <file name="tests/sources/intel-engines.phpt" role="test"/>
   <file name="tests/sources/intel-environment.phpt" role="test"/>
   <file name="tests/sources/intel-facts.phpt" role="test"/>
   <file name="tests/sources/intel-figures.phpt" role="test"/>
   <file name="tests/sources/intel-gts.phpt" role="test"/>
   <file name="tests/sources/intel-old-kernels.phpt" role="test"/>
   <file name="tests/sources/intel-power.phpt" role="test"/>
   <file name="tests/sources/jetson.phpt" role="test"/>
   <file name="tests/sources/jobs-come-and-go.phpt" role="test"/>
   <file name="tests/sources/other-cards-clients.phpt" role="test"/>
   <file name="tests/sources/other-makers.phpt" role="test"/>
   <file name="tests/sources/other-users-processes.phpt" role="test"/>
   <file name="tests/sources/platform-gpus.phpt" role="test"/>
   <file name="tests/sources/process-cgroups.phpt" role="test"/>
   <file name="tests/sources/process-titles.phpt" role="test"/>
   <file name="tests/sources/renamed-node.phpt" role="test"/>
   <file name="tests/sources/slot-link.phpt" role="test"/>
   <file name="tests/sources/slot-width.phpt" role="test"/>
   <file name="tests/sources/sources.inc" role="test"/>
   <file name="tests/sources/under-the-monitor.phpt" role="test"/>
   <file name="tests/specs/absurd-figures.phpt" role="test"/>
   <file name="tests/specs/amd-counts.phpt" role="test"/>
   <file name="tests/specs/amd-families.phpt" role="test"/>
   <file name="tests/specs/apple-chips.phpt" role="test"/>
   <file name="tests/specs/best-gpu-example.phpt" role="test"/>
   <file name="tests/specs/changes-stay-local.phpt" role="test"/>
   <file name="tests/specs/classes.phpt" role="test"/>
   <file name="tests/specs/cpu-vendors.phpt" role="test"/>
   <file name="tests/specs/device-is.phpt" role="test"/>
   <file name="tests/specs/embedded-gpus.phpt" role="test"/>
   <file name="tests/specs/h100.phpt" role="test"/>
   <file name="tests/specs/intel-families.phpt" role="test"/>
   <file name="tests/specs/lists-of-models.phpt" role="test"/>
   <file name="tests/specs/mali-g76-dot-product.phpt" role="test"/>
   <file name="tests/specs/model-variants.phpt" role="test"/>
   <file name="tests/specs/non-uniform-work-groups.phpt" role="test"/>
   <file name="tests/specs/nvidia-generations.phpt" role="test"/>
   <file name="tests/specs/nvidia-other-runtimes.phpt" role="test"/>
   <file name="tests/specs/odd-names.phpt" role="test"/>
   <file name="tests/specs/pocl.phpt" role="test"/>
   <file name="tests/specs/recent-models.phpt" role="test"/>
   <file name="tests/specs/silent-device.phpt" role="test"/>
   <file name="tests/specs/specs.inc" role="test"/>
   <file name="tests/specs/unserved-cards.phpt" role="test"/>
   <file name="tests/status/asleep.phpt" role="test"/>
   <file name="tests/status/child-cannot-start.phpt" role="test"/>
   <file name="tests/status/devices-without-sensors.phpt" role="test"/>
   <file name="tests/status/fpm-denied.phpt" role="test"/>
   <file name="tests/status/fpm-hung-sensor.phpt" role="test"/>
   <file name="tests/status/fpm-old-sample.phpt" role="test"/>
   <file name="tests/status/fpm-one-sample.phpt" role="test"/>
   <file name="tests/status/garbage.phpt" role="test"/>
   <file name="tests/status/hang-beside-slow-cards.phpt" role="test"/>
   <file name="tests/status/hung-sysfs-file.phpt" role="test"/>
   <file name="tests/status/nothing-stays-open.phpt" role="test"/>
   <file name="tests/status/nvidia-smi.inc" role="test"/>
   <file name="tests/status/nvidia-smi.phpt" role="test"/>
   <file name="tests/status/nvml-activity.phpt" role="test"/>
   <file name="tests/status/nvml-does-not-start.phpt" role="test"/>
   <file name="tests/status/nvml-faults.phpt" role="test"/>
   <file name="tests/status/nvml-figures.phpt" role="test"/>
   <file name="tests/status/nvml-instances.phpt" role="test"/>
   <file name="tests/status/nvml-record-size.phpt" role="test"/>
   <file name="tests/status/nvml-slow-calls.phpt" role="test"/>
   <file name="tests/status/nvml-traffic.phpt" role="test"/>
   <file name="tests/status/one-bad-card.phpt" role="test"/>
   <file name="tests/status/one-start-after-a-hang.phpt" role="test"/>
   <file name="tests/status/pcie-link.phpt" role="test"/>
   <file name="tests/status/process-details.phpt" role="test"/>
   <file name="tests/status/process-limits.phpt" role="test"/>
   <file name="tests/status/process-list-fails.phpt" role="test"/>
   <file name="tests/status/processes.phpt" role="test"/>
   <file name="tests/status/rates.phpt" role="test"/>
   <file name="tests/status/recovery.phpt" role="test"/>
   <file name="tests/status/slow-healthy-cards.phpt" role="test"/>
   <file name="tests/status/status-span.phpt" role="test"/>
   <file name="tests/status/sysfs-states.phpt" role="test"/>
   <file name="tests/status/throttle-reasons.phpt" role="test"/>
   <file name="tests/status/vanished-device.phpt" role="test"/>
   <file name="tests/support/clinfo.inc" role="test"/>
   <file name="tests/support/fpm.inc" role="test"/>
   <file name="tests/support/harness.inc" role="test"/>
   <file name="tests/support/monitor.inc" role="test"/>
   <file name="tests/support/nvml.c" role="test"/>
   <file name="tests/support/processes.inc" role="test"/>
   <file name="tests/support/replay.c" role="test"/>
   <file name="tests/support/sensors.inc" role="test"/>
   <file name="tests/support/shim.c" role="test"/>
   <file name="tests/web/Server.inc" role="test"/>
   <file name="tests/web/access-behind-proxy.phpt" role="test"/>
   <file name="tests/web/access-blank-token.phpt" role="test"/>
   <file name="tests/web/access-token.phpt" role="test"/>
   <file name="tests/web/access-without-token.phpt" role="test"/>
   <file name="tests/web/apache.phpt" role="test"/>
   <file name="tests/web/api-status.phpt" role="test"/>
   <file name="tests/web/api.phpt" role="test"/>
   <file name="tests/web/bad-requests.phpt" role="test"/>
   <file name="tests/web/broken-driver.phpt" role="test"/>
   <file name="tests/web/capabilities.phpt" role="test"/>
   <file name="tests/web/card-use.phpt" role="test"/>
   <file name="tests/web/compare.phpt" role="test"/>
   <file name="tests/web/content-length.phpt" role="test"/>
   <file name="tests/web/dashboard-object.phpt" role="test"/>
   <file name="tests/web/deployment.inc" role="test"/>
   <file name="tests/web/device-ids.phpt" role="test"/>
   <file name="tests/web/device.phpt" role="test"/>
   <file name="tests/web/first-paint.phpt" role="test"/>
   <file name="tests/web/health-findings.phpt" role="test"/>
   <file name="tests/web/health.phpt" role="test"/>
   <file name="tests/web/machines.inc" role="test"/>
   <file name="tests/web/markup.phpt" role="test"/>
   <file name="tests/web/mig-instance.phpt" role="test"/>
   <file name="tests/web/monitor-down.phpt" role="test"/>
   <file name="tests/web/nginx.phpt" role="test"/>
   <file name="tests/web/no-extension.phpt" role="test"/>
   <file name="tests/web/no-gpu.phpt" role="test"/>
   <file name="tests/web/no-opencl-driver.phpt" role="test"/>
   <file name="tests/web/old-sample.phpt" role="test"/>
   <file name="tests/web/once-for-each-sample.phpt" role="test"/>
   <file name="tests/web/other-hosts-views.phpt" role="test"/>
   <file name="tests/web/processes.phpt" role="test"/>
   <file name="tests/web/saved-and-demo.phpt" role="test"/>
   <file name="tests/web/serve-address.phpt" role="test"/>
   <file name="tests/web/serve.phpt" role="test"/>
   <file name="tests/web/servers.inc" role="test"/>
   <file name="tests/web/servers.phpt" role="test"/>
   <file name="tests/web/unassigned-cards.phpt" role="test"/>
   <file name="tests/web/widgets.phpt" role="test"/>
   <file name="tests/windows/dlfcn.h" role="test"/>
   <file name="tests/windows/expected.txt" role="test"/>
   <file name="tests/windows/inventory.c" role="test"/>
   <file name="tests/windows/loader.c" role="test"/>
   <file name="tests/windows/nvml.c" role="test"/>
   <file name="tests/windows/radeon.rec" role="test"/>
   <file name="tests/zts/apache-event-mpm.phpt" role="test"/>
   <file name="web/api.php" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/base.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/cards.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/chart.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/controls.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/dashboard.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/details.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/dom.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/fleet.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/freshness.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/history.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/icon.svg" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/patch.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/recent.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/search.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/server.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/theme.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/theme.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/tiles.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/units.js" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/views.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/widget.css" role="php" baseinstalldir="opencl"/>
   <file name="web/assets/widget.js" role="php" baseinstalldir="opencl"/>
   <file name="web/index.php" role="php" baseinstalldir="opencl"/>
   <file name="web/metrics.php" role="php" baseinstalldir="opencl"/>
   <file name="web/vendor/uplot/LICENSE" role="php" baseinstalldir="opencl"/>
   <file name="web/vendor/uplot/uPlot.iife.min.js" role="php" baseinstalldir="opencl"/>
   <file name="web/vendor/uplot/uPlot.min.css" role="php" baseinstalldir="opencl"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.1.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>opencl</providesextension>
 <extsrcrelease>
  <filelist>
   <install as="php-opencl" name="bin/php-opencl"/>
  </filelist>
 </extsrcrelease>
</package>
