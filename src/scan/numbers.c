#include "scan/numbers.h"

/* Hoare's selection. */
float nonet_ranked(float *values, int count, int rank) {
    int low = 0;
    int high = count - 1;
    while (low < high) {
        float pivot = values[rank];
        int left = low;
        int right = high;
        while (left <= right) {
            while (values[left] < pivot) {
                left++;
            }
            while (values[right] > pivot) {
                right--;
            }
            if (left <= right) {
                float value = values[left];
                values[left++] = values[right];
                values[right--] = value;
            }
        }
        low = right < rank ? left : low;
        high = rank < left ? right : high;
    }
    return values[rank];
}
