#include "engine/lab/findings.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class EstimateTest : public QObject {
    Q_OBJECT

    static bool near(double a, double b) { return std::abs(a - b) < 5e-4; }

private slots:
    void criticalValuesAreThoseOfTheTables() {
        QVERIFY(near(criticalValue(), 1.960));
        QVERIFY(near(criticalValue(5), 2.576));
        QVERIFY(near(criticalValue(50), 3.291));
    }

    void aShareHasWilsonsInterval() {
        QVERIFY(near(shareOf(0.5, 100).low, 0.4038));
        QVERIFY(near(shareOf(0.5, 100).high, 0.5962));
        QVERIFY(near(shareOf(1, 10).low, 0.7225));
        QCOMPARE(shareOf(1, 10).high, 1.0);
    }

    void twoGamesThatAlwaysEndAlikeCountAsOne() {
        Sample deals;
        for (int deal = 0; deal < 1000; ++deal) {
            deals.add(deal % 2 * dealScore);
        }
        QVERIFY(near(winRateOf(deals.sum, 2000, deals).high, shareOf(0.5, 1000).high));
    }

    void aFewGamesProveNothing() {
        Sample deals;
        deals.add(dealScore);
        QCOMPARE(strengthOf(winRateOf(deals.sum, 2, deals)), Strength::Unsettled);
        Sample gains;
        gains.add(winScore);
        gains.add(winScore);
        QCOMPARE(strengthOfChange(changeOf(gains)), Strength::Unsettled);
        QCOMPARE(strengthOf(winRateOf(0, 0, {})), Strength::Unsettled);
    }

    void aSlopeFindsAPlantedEffect() {
        Random random(1);
        Sample copies;
        Sample deals;
        std::int64_t products = 0;
        for (int deal = 0; deal < 20'000; ++deal) {
            const int early = random.below(3);
            const int score = random.below(10) < 4 + early ? dealScore : 0;
            copies.add(early);
            deals.add(score);
            products += early * score;
        }
        const Estimate slope = slopeOf(copies, deals, products);
        QVERIFY(slope.covers(0.1));
        QVERIFY(slope.high - slope.low < 0.02);
    }

    void aVerdictNeedsTheWholeInterval() {
        QCOMPARE(strengthOf({0.52, 0.51, 0.53}), Strength::Even);
        QCOMPARE(strengthOf({0.58, 0.49, 0.67}), Strength::Unsettled);
        QCOMPARE(strengthOf({0.62, 0.58, 0.66}), Strength::Stronger);
        QCOMPARE(strengthOf({0.65, 0.61, 0.69}), Strength::FarStronger);
        QCOMPARE(strengthOf({0.38, 0.34, 0.42}), Strength::Weaker);
        QCOMPARE(strengthOf({0.35, 0.31, 0.39}), Strength::FarWeaker);
    }
};

HEXWRIGHT_TEST(EstimateTest);

} // namespace hexwright::test

#include "estimate_test.moc"
