--TEST--
A Prometheus that does not answer is given up at the deadline
--FILE--
<?php
require __DIR__ . '/../../lib/autoload.php';

use OpenCL\Prometheus\{Api, Client, PrometheusError, Settings};

$silent = stream_socket_server('tcp://127.0.0.1:0');
$settings = Settings::from(['OPENCL_PROMETHEUS_URL' => 'http://' . stream_socket_get_name($silent, false)]);
try {
    (new Client($settings, seconds: 1))->ask([Api::instant('up'), Api::instant('up')])->current();
} catch (PrometheusError $error) {
    echo $error->getCode(), ' ', $error->getMessage(), "\n";
}
?>
--EXPECT--
504 Prometheus did not answer within 1 second.
