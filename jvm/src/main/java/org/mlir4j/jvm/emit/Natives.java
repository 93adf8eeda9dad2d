package org.mlir4j.jvm.emit;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.runtime.CHelpers;
import org.mlir4j.runtime.CLibrary;
import org.mlir4j.runtime.NativeHeap;

/** What a program has once it uses native memory or calls C. */
public final class Natives {
  /** Enough for any scalar. */
  static final long ALIGNMENT = 16;

  /** The names that lowering may give C's allocators. */
  private static final Map<String, String> ALLOCATORS =
      Map.of(
          "_mlir_memref_to_llvm_alloc",
          "malloc",
          "_mlir_memref_to_llvm_aligned_alloc",
          "aligned_alloc",
          "_mlir_memref_to_llvm_free",
          "free");

  private final NativeHeap heap = new NativeHeap();
  private final Host host;
  private final CLibrary library;
  private final CHelpers helpers;
  private final DataLayout layout;
  private final Globals globals;
  private final LlvmConstants constants;
  private final FunctionPointers pointers;
  private final Foreign foreign;

  @SuppressWarnings("NullAway") // The parts only keep this.
  Natives(Compilation compilation, ModuleOp module, List<Path> libraries) {
    host = compilation.host();
    library = new CLibrary(libraries, compilation.printout());
    helpers = new CHelpers(compilation.printout());
    layout = DataLayout.onTarget(module, LayoutString.X86_64);
    if (layout.isBigEndian() || layout.size(PointerType.get(module.context())) != Long.BYTES) {
      throw module.error(
          "its data layout cannot run on the JVM, which is little-endian with pointers of 64 bits");
    }
    globals = new Globals(compilation, this);
    constants = new LlvmConstants(compilation, this);
    pointers = new FunctionPointers(compilation, this, module);
    foreign = new Foreign(this);
  }

  static boolean isX86() {
    return List.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
  }

  Expr heap() {
    return Expr.object(heap);
  }

  CLibrary library() {
    return library;
  }

  CHelpers helpers() {
    return helpers;
  }

  DataLayout layout() {
    return layout;
  }

  Globals globals() {
    return globals;
  }

  LlvmConstants constants() {
    return constants;
  }

  FunctionPointers pointers() {
    return pointers;
  }

  Foreign foreign() {
    return foreign;
  }

  MemorySegment allocate(long size, long alignment) {
    return heap.permanent(size, Math.max(alignment, ALIGNMENT));
  }

  /** These bytes in memory that lasts as long as the program. */
  public MemorySegment copyOf(byte[] bytes) {
    return allocate(bytes.length, ALIGNMENT).copyFrom(MemorySegment.ofArray(bytes));
  }

  /**
   * Whether a function is only declared, and is not one of ours. C's {@code putchar} goes with its
   * {@code printf}.
   */
  boolean isInC(LLVMFuncOp function) {
    return function.isDeclaration()
        && host.imported(function.name()) == null
        && (!Helpers.exists(function.name()) || function.name().equals("putchar"));
  }

  /** The address of a symbol of C, or 0 for a weak one that is absent. */
  long find(String name, boolean weak) {
    long address = library.find(ALLOCATORS.getOrDefault(name, name));
    if (address == 0 && !weak) {
      throw MlirException.of(
          "@%s has no body, and is in neither the C library nor a shared library that was named",
          name);
    }
    return address;
  }

  /** The routine that calls the functions given to {@code atexit}. */
  public Routine exitHandlers(Location location) {
    return pointers.callEach(location, Expr.object(helpers).invoke("nextExitHandler"));
  }

  /** Once the routines are loaded, lets C call those whose address is taken. */
  public void link() {
    pointers.link();
  }
}
