"""Runs unittest suites with output in the Test Anything Protocol, which Meson reads."""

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
        for _, traceback in problems:
            for line in traceback.splitlines():
                print(f"# {line}")
        print(f"# took {time.monotonic() - self._started:.1f} s", flush=True)


def run(suite: unittest.TestSuite) -> bool:
    result = _Result()

    print(f"1..{suite.countTestCases()}", flush=True)
    suite.run(result)
    return result.wasSuccessful() and result.testsRun > 0
