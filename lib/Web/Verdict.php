<?php

declare(strict_types=1);

class_alias('OpenCL\Web\Severities', 'OpenCL\Web\Verdict');
