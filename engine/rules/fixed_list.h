#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace hexwright {

// A list without the heap, so that a state can be copied as bytes.
template <typename T, int Capacity>
class FixedList {
public:
    static_assert(Capacity < 256);
    static constexpr int capacity = Capacity;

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
        std::copy(begin() + index + 1, end(), begin() + index);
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
        size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    bool operator==(const FixedList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    std::array<T, Capacity> items_{};
    std::uint8_t size_ = 0;
};

} // namespace hexwright
