#include "app/carriers/carrier.h"

#include "app/carriers/broker_carrier.h"
#include "app/carriers/direct_carrier.h"

namespace hexwright {

std::unique_ptr<Carrier> Carrier::on(const Route& route, bool hosting, const Mailbag& bag) {
    switch (route.kind) {
    case Route::Kind::Direct: return std::make_unique<DirectCarrier>(route, hosting, bag);
    case Route::Kind::Broker: return std::make_unique<BrokerCarrier>(route, bag);
    case Route::Kind::Files: break;
    }
    return nullptr;
}

void Carrier::setReception(Reception::State state, const QString& detail) {
    if (const Reception now{state, detail}; std::exchange(reception_, now) != now) {
        emit receptionChanged();
    }
}

} // namespace hexwright
