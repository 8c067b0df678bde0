#include "engine/lab/findings.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class EstimateTest : public QObject {
    Q_OBJECT

    static constexpr int winScore = Scoring().sides;
    static constexpr int dealScore = winScore * Scoring().games;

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

    // Each trial has 60 deals without a part that is worth 10 points, and 600 with it.
    void aSteadiedChangeIsNarrowerAndAsOftenRight() {
        Random random(2);
        int covering = 0;
        double widths = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Sample all;
            Sample first;
            Sample losses;
            std::int64_t products = 0;
            for (int deal = 0; deal < 600; ++deal) {
                const int luck = random.below(100);
                const int with = luck < 60 ? dealScore : 0;
                const int without = (random.below(3) == 0 ? luck : random.below(100)) < 50 ? dealScore : 0;
                all.add(with);
                if (deal < 60) {
                    first.add(with);
                    losses.add(with - without);
                    products += with * (with - without);
                }
            }
            const Estimate change = steadiedChangeOf(losses, first, products, all, 1, {});
            covering += change.covers(0.1) ? 1 : 0;
            widths += (change.high - change.low) / (changeOf(losses).high - changeOf(losses).low) / 400;
        }
        QVERIFY2(covering >= 368 && covering < 396, qPrintable(QString::number(covering)));
        QVERIFY(widths < 0.9);
    }

    void aVerdictNeedsTheWholeInterval() {
        QCOMPARE(strengthOf({0.52, 0.51, 0.53}), Strength::Even);
        QCOMPARE(strengthOf({0.58, 0.49, 0.67}), Strength::Unsettled);
        QCOMPARE(strengthOf({0.62, 0.58, 0.66}), Strength::Stronger);
        QCOMPARE(strengthOf({0.65, 0.61, 0.69}), Strength::FarStronger);
        QCOMPARE(strengthOf({0.38, 0.34, 0.42}), Strength::Weaker);
        QCOMPARE(strengthOf({0.35, 0.31, 0.39}), Strength::FarWeaker);
        QCOMPARE(strengthOf({0.35, 0.31, 0.38, 1.0 / 3}), Strength::Even);
        QCOMPARE(strengthOf({0.40, 0.36, 0.44, 0.25}), Strength::FarStronger);
    }
};

HEXWRIGHT_TEST(EstimateTest);

} // namespace hexwright::test

#include "estimate_test.moc"
