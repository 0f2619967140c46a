// The charts format their axes and tips in JavaScript, and the server formats the rest in PHP.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { format } from '../../web/assets/units.js';

const VALUES = [0, 0.005, 0.285, 0.58, 1, -12.5, 28.5, 1023, 9999.5, 17500, 3.6e6, 2 ** 30 - 1, 1.98e9, 2 ** 44];

/** Prints the values in the unit of each figure that could be charted. */
const PHP = `
  require '../../lib/autoload.php';
  use OpenCL\\{Fields, Format\\Units, Unit};
  foreach (array_column(Fields::figures(), 'unit') as $unit) {
      if ($unit->words() === [] && !in_array($unit, [Unit::Time, Unit::Bool, Unit::Text], true)) {
          $texts[$unit->value] = array_map(fn ($value) => Units::format($unit, $value), json_decode($argv[1]));
      }
  }
  echo json_encode($texts);`;

test('JavaScript formats each unit as PHP does', () => {
  const options = { cwd: new URL('.', import.meta.url) };
  const texts = JSON.parse(execFileSync('php', ['-n', '-r', PHP, JSON.stringify(VALUES)], options));
  assert.ok(texts.watts.includes('17.5 kW'));
  for (const [unit, expected] of Object.entries(texts)) {
    assert.deepEqual(VALUES.map((value) => format(unit, value)), expected, unit);
  }
});
