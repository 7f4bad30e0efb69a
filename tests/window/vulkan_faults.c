// A Vulkan loader that passes everything on to the system's, and lets a test watch and break single calls.
//
//   FAULT_CALL and FAULT_COUNT: that call of that function reports a lost device.
//   It prints "acquired" and "presented" on standard error for each image.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICE_LOST = -4 };

// Each of these functions takes at most six integers or pointers, and returns a result code.
#define WATCHED(X) \
    X(vkAcquireNextImageKHR) X(vkQueuePresentKHR) X(vkQueueSubmit) X(vkWaitForFences) X(vkWaitSemaphores) \
    X(vkGetSemaphoreCounterValue) X(vkCreateImageView) X(vkBeginCommandBuffer) X(vkCreateSwapchainKHR)

typedef int (*Function)(long, long, long, long, long, long);
typedef void *(*Finder)(void *handle, const char *name);

static int is_due(const char *name, int count) {
    const char *call = getenv("FAULT_CALL");
    if (call == NULL || strcmp(call, name) != 0 || count != atoi(getenv("FAULT_COUNT"))) return 0;
    fputs("device lost\n", stderr);
    return 1;
}

static int noted(const char *name, int result) {
    if (result >= 0 && strcmp(name, "vkAcquireNextImageKHR") == 0) fputs("acquired\n", stderr);
    if (strcmp(name, "vkQueuePresentKHR") == 0) fputs("presented\n", stderr);
    return result;
}

#define DEFINE(name) \
    static Function real_##name; \
    static int watched_##name(long a, long b, long c, long d, long e, long f) { \
        static int count; \
        return is_due(#name, ++count) ? DEVICE_LOST : noted(#name, real_##name(a, b, c, d, e, f)); \
    }
WATCHED(DEFINE)

static Finder find_for_device;

static void *find_watched(void *device, const char *wanted) {
    void *function = find_for_device(device, wanted);
#define SUBSTITUTE(name) \
    if (function != NULL && strcmp(wanted, #name) == 0) { \
        real_##name = function; \
        return watched_##name; \
    }
    WATCHED(SUBSTITUTE)
    return function;
}

void *vkGetInstanceProcAddr(void *instance, const char *wanted) {
    void *loader = dlopen(SYSTEM_LOADER, RTLD_NOW | RTLD_DEEPBIND);
    void *function = ((Finder)dlsym(loader, "vkGetInstanceProcAddr"))(instance, wanted);
    if (function == NULL || strcmp(wanted, "vkGetDeviceProcAddr") != 0) return function;
    find_for_device = function;
    return find_watched;
}
