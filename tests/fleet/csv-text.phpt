--TEST--
In CSV, text that a spreadsheet would take for a formula, a number or a date stays text
--FILE--
<?php
require __DIR__ . '/../../lib/autoload.php';

$formulas = ['=1', '+1', '-1', '@SUM(A1)', ' =1', "\t=1", '＝1', "a\r\n=1", 'a",=1'];
$numbers = ['580.10', '1e5', '6.1.20', '12:30'];
$addresses = ['10.0.0.5:8420', '10.0.0.5', '[::1]:8420', '2001:470::1', '0000:01:00.0'];
foreach ([...$formulas, ...$numbers, ...$addresses, 'gpu-1', '2080 Ti', -1.5] as $value) {
    $cell = OpenCL\Format\Csv::line([$value]);
    echo json_encode($value, JSON_UNESCAPED_UNICODE), ' becomes ', $cell, "\n";
}
?>
--EXPECT--
"=1" becomes '=1
"+1" becomes '+1
"-1" becomes '-1
"@SUM(A1)" becomes '@SUM(A1)
" =1" becomes ' =1
"\t=1" becomes \t=1
"＝1" becomes '＝1
"a\r\n=1" becomes a\r\n=1
"a\",=1" becomes "a"",=1"
"580.10" becomes '580.10
"1e5" becomes '1e5
"6.1.20" becomes '6.1.20
"12:30" becomes '12:30
"10.0.0.5:8420" becomes 10.0.0.5:8420
"10.0.0.5" becomes 10.0.0.5
"[::1]:8420" becomes [::1]:8420
"2001:470::1" becomes 2001:470::1
"0000:01:00.0" becomes 0000:01:00.0
"gpu-1" becomes gpu-1
"2080 Ti" becomes 2080 Ti
-1.5 becomes -1.5
