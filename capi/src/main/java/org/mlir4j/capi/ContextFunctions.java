package org.mlir4j.capi;

import java.util.List;
import java.util.ServiceLoader;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.Index;

/** Contexts and their threads. */
final class ContextFunctions {
  /** Every dialect and pass on the class path. */
  static final List<Index> INDEXES =
      ServiceLoader.load(Index.class).stream().map(ServiceLoader.Provider::get).toList();

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private ContextFunctions() {}

  /** All contexts share the JVM's threads, so a pool is only an identity. */
  static final class ThreadPool {}

  static ThreadPool mlirLlvmThreadPoolCreate() {
    return new ThreadPool();
  }

  static void mlirLlvmThreadPoolDestroy(ThreadPool pool, Session session) {
    session.release(pool);
  }

  static Context mlirContextCreate() {
    return mlirContextCreateWithThreading(true);
  }

  static Context mlirContextCreateWithThreading(boolean threaded) {
    return Session.open(Context.create(INDEXES).useThreads(threaded ? CORES : 1)).context();
  }

  static Context mlirContextCreateWithRegistry(
      DialectFunctions.Registry registry, boolean threaded) {
    Context context = mlirContextCreateWithThreading(threaded);
    DialectFunctions.mlirContextAppendDialectRegistry(context, registry);
    return context;
  }

  static void mlirContextDestroy(Context context) {
    Session.of(context).close();
  }

  static void mlirContextSetAllowUnregisteredDialects(Context context, boolean allow) {
    context.allowUnregistered(allow);
  }

  static boolean mlirContextGetAllowUnregisteredDialects(Context context) {
    return context.allowsUnregistered();
  }

  static boolean mlirContextIsRegisteredOperation(Context context, String name) {
    return context.catalog().op(name).isRegistered();
  }

  static void mlirContextEnableMultithreading(Context context, boolean enable) {
    context.useThreads(enable ? CORES : 1);
  }

  static int mlirContextGetNumThreads(Context context) {
    return context.threads();
  }

  static void mlirContextSetThreadPool(Context context, Pointer pool) {
    new Call().resolve(pool.address(), ThreadPool.class);
    Session.of(context.useThreads(CORES)).pool = pool;
  }

  static Pointer mlirContextGetThreadPool(Context context, Session session) {
    if (session.pool.address() == 0) {
      session.pool = new Pointer(session.handle(new ThreadPool()));
    }
    return session.pool;
  }
}
