--TEST--
The server itself dates an old sample, gives its age and marks its cards, for a browser without JavaScript
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Web\View\{CardsView, Layout};

foreach ([0, 48] as $age) {
    echo "A sample of $age s ago\n";
    $machine = OpenCL\Machine::demo($time = time() - $age)->snapshot();
    $page = (new Layout('cards', ['cards']))->around(CardsView::page($machine), $machine);
    show_as('dated by the sample', texts('id="freshness">(.*?)</span>', $page) === ['As of ' . gmdate('H:i:s', $time) . ' UTC']);
    show_as('grey cards', preg_match_all('/<article[^>]* data-stale[ >]/', $page));
    show_as('warning', ...texts('id="age-warning">(.*?)</p>', $page));
}
?>
--EXPECTF--
A sample of 0 s ago
dated by the sample: true
grey cards: 0
warning: ""
A sample of 48 s ago
dated by the sample: true
grey cards: 5
warning: "The grey figures are %r(4[89]|5\d)%r s old."
