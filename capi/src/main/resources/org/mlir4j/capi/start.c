// The start of libmlir4j-c.so, which starts the JVM on first use. CSource writes the rest: the
// macros JVM_LIBRARY and CLASS_PATH before this text, and the exported functions after it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jni.h>
#include <locale.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

// What is passed by value and is larger than a word. A struct of one word passes as that word.
typedef struct { const char *data; size_t length; } StringRef;
typedef struct { void *name, *attribute; } NamedAttribute;
typedef struct { void *words[5]; } PassCallbacks;
typedef struct { void *words[14]; } OperationState;

// Each argument starts a word of the frame that Java reads.
#define WORD _Alignas(8)

// Java finds a function by its names on the first call, and notes its number.
typedef struct { intptr_t number; const char *holder, *name; } Function;

static bool (*enter)(Function *, void *frame);

static void fail(const char *problem, const char *detail) {
  fflush(NULL);
  fprintf(stderr, "mlir4j: error: %s%s\n", problem, detail);
  abort();
}

// Java prints through C's streams, so that its output and the program's stay in order.
static void put(const char *data, size_t length, intptr_t isError) {
  fwrite(data, 1, length, isError ? stderr : stdout);
}

static void failWith(const char *problem) { fail(problem, ""); }

// The JVM cuts the main thread's stack down to -Xss, so that is set to what the process may use.
static unsigned long stackMegabytes(void) {
  struct rlimit limit;
  rlim_t megabytes = getrlimit(RLIMIT_STACK, &limit) ? 8 : limit.rlim_cur >> 20;
  return megabytes < 1 ? 1 : megabytes > 1024 ? 1024 : megabytes;
}

static void *startJvm(void *unused) {
  void *library = dlopen(JVM_LIBRARY, RTLD_NOW | RTLD_GLOBAL);
  if (!library) fail("cannot load the JDK that this program was linked with: ", dlerror());
  jint (*create)(JavaVM **, void **, void *) = dlsym(library, "JNI_CreateJavaVM");

  char stack[32];
  snprintf(stack, sizeof stack, "-Xss%lum", stackMegabytes());
  char *given = strdup(getenv("MLIR4J_OPTS") ? getenv("MLIR4J_OPTS") : "");
  char *ours[] = {"-Djava.class.path=" CLASS_PATH, stack, "-Xrs", "-XX:-UsePerfData", "-Xlog:disable",
                  "-XX:+DisplayVMOutputToStderr", "-XX:+UseCompactObjectHeaders", "-XX:MaxRAMPercentage=50",
                  "--enable-native-access=ALL-UNNAMED", "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED"};
  size_t count = 0;
  JavaVMOption *options = calloc(sizeof ours / sizeof *ours + 2 + strlen(given), sizeof *options);
  for (; count < sizeof ours / sizeof *ours; count++) options[count].optionString = ours[count];
  if (!strstr(given, "GC")) options[count++].optionString = "-XX:+UseSerialGC";
  if (!strstr(given, "GC") && !strstr(given, "-Xm")) options[count++].optionString = "-Xmn128m";
  for (char *rest, *word = strtok_r(given, " \t\n", &rest); word; word = strtok_r(NULL, " \t\n", &rest))
    options[count++].optionString = word;

  // The JVM takes the encoding of file names from this thread's locale, and sets the process's.
  char *programLocale = strdup(setlocale(LC_ALL, NULL));
  uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
  JavaVM *jvm;
  JNIEnv *java;
  JavaVMInitArgs arguments = {JNI_VERSION_21, (jint)count, options, JNI_FALSE};
  if (create(&jvm, (void **)&java, &arguments) != JNI_OK) fail("cannot start the JVM of ", JVM_LIBRARY);
  setlocale(LC_ALL, programLocale);

  jclass entrance = (*java)->FindClass(java, "org/mlir4j/capi/Entrance");
  jmethodID open = entrance ? (*java)->GetStaticMethodID(java, entrance, "open", "(JJ)J") : NULL;
  jlong stub = open ? (*java)->CallStaticLongMethod(java, entrance, open, (jlong)put, (jlong)failWith) : 0;
  if (!stub) fail("cannot load mlir4j from ", CLASS_PATH);
  (*jvm)->DetachCurrentThread(jvm);
  enter = (bool (*)(Function *, void *))stub;
  free(programLocale), free(options), free(given);
  return unused;
}

// The JVM gets a thread of its own to start on, since the first caller's may end at any time.
static void start(void) {
  pthread_t thread;
  if (pthread_create(&thread, NULL, startJvm, NULL)) fail("cannot start a thread for the JVM", "");
  pthread_join(thread, NULL);
}

static void call(Function *function, void *frame) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
  if (!enter(function, frame)) fail("the JVM has no memory or stack left in ", function->name);
}
