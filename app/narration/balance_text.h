#pragma once

#include "app/narration/lab_text.h"
#include "engine/balance/balancing.h"

namespace hexwright {

// The balancer's answer in the current language. All of it is plain text.
class BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
public:
    static QString subject(const BalanceRequest& request);
    static QString stage(BalanceStage stage);
    // While it runs, as much as is known.
    static LabVerdict verdict(const Balancing& balancing);
    // In a line.
    static QString summary(const Balancing& balancing);
    static QString limits(const Balancing& balancing);
    static FigureTable causes(const Balancing& balancing);

    // Of the proposal at that place: what it is, what it was confirmed at, and a line for each edit.
    static QString title(const Balancing& balancing, int proposal);
    static QString outcome(const Balancing& balancing, int proposal);
    static QStringList edits(const Balancing& balancing, int proposal);

    // All of it.
    static QString report(const Balancing& balancing);

private:
    static QString target(const BalanceRequest& request);
    static QString setting(const Pack& pack, const Dial& dial, int value);
    static QString blame(const Balancing& balancing);
    static QString prospect(const Balancing& balancing);
};

} // namespace hexwright
