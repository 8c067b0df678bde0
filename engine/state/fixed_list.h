#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace hexwright {

struct Scratch {};

// A list without the heap, so that a state can be copied as bytes.
template <typename T, int Capacity>
class FixedList {
public:
    static_assert(Capacity < 256);
    static constexpr int capacity = Capacity;

    FixedList() : items_() {}
    // Skips clearing the room, which for a long list costs more than using it.
    explicit FixedList(Scratch /*unused*/) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    [[nodiscard]] int count(const T& item) const { return static_cast<int>(std::count(begin(), end(), item)); }
    [[nodiscard]] bool has(const T& item) const { return std::find(begin(), end(), item) != end(); }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

    void clear() { size_ = 0; }
    void push(const T& item) {
        assert(!full());
        items_[size_++] = item;
    }
    T pop() { return items_[--size_]; }
    void insert(int index, const T& item) {
        push(item);
        std::rotate(begin() + index, end() - 1, end());
    }
    T takeAt(int index) {
        const T item = items_[index];
        if (index + 1 < size_) {
            std::copy(begin() + index + 1, end(), begin() + index);
        }
        --size_;
        return item;
    }
    // Removes the last copy, if there is one.
    bool remove(const T& item) {
        for (int i = size_ - 1; i >= 0; --i) {
            if (items_[i] == item) {
                takeAt(i);
                return true;
            }
        }
        return false;
    }
    template <typename Predicate>
    void removeIf(Predicate unwanted) {
        int kept = 0;
        for (const T& item : *this) {
            if (!unwanted(item)) {
                items_[kept++] = item;
            }
        }
        size_ = static_cast<std::uint8_t>(kept);
    }

    bool operator==(const FixedList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    union {
        std::array<T, Capacity> items_; // NOLINT(readability-identifier-naming): it is private.
    };
    std::uint8_t size_ = 0;
};

} // namespace hexwright
