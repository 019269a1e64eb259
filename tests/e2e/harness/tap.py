"""Runs unittest suites with output in the Test Anything Protocol, which Meson reads."""

import sys
import time
import unittest


class _Result(unittest.TestResult):
    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self._started = time.monotonic()
        self._before = len(self.failures), len(self.errors), len(self.skipped)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        failures, errors, skipped = self._before
        problems = self.failures[failures:] + self.errors[errors:]
        skip = "".join(f" # SKIP {reason}" for _, reason in self.skipped[skipped:])

        print(f"{'not ok' if problems else 'ok'} {self.testsRun} {test.id()}{skip}")
        print(f"# took {time.monotonic() - self._started:.1f} s", flush=True)
        # Of a failed program, Meson shows only this stream.
        for _, traceback in problems:
            print(f"{test.id()}\n{traceback}", file=sys.stderr)


def run(suite: unittest.TestSuite) -> bool:
    result = _Result()

    print(f"1..{suite.countTestCases()}", flush=True)
    suite.run(result)
    return result.wasSuccessful() and result.testsRun > 0
