// OpenACC on memrefs: reductions of a scalar and of an array, private copies, a temporary, atomics and an automatic loop.
acc.reduction.recipe @sum : memref<i64> reduction_operator <add> init {
^bb0(%v: memref<i64>):
  %copy = memref.alloca() : memref<i64>
  %zero = arith.constant 0 : i64
  memref.store %zero, %copy[] : memref<i64>
  acc.yield %copy : memref<i64>
} combiner {
^bb0(%a: memref<i64>, %b: memref<i64>):
  %x = memref.load %a[] : memref<i64>
  %y = memref.load %b[] : memref<i64>
  %s = arith.addi %x, %y : i64
  memref.store %s, %a[] : memref<i64>
  acc.yield %a : memref<i64>
}
acc.reduction.recipe @sums : memref<?xi64> reduction_operator <add> init {
^bb0(%v: memref<?xi64>):
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i64
  %n = memref.dim %v, %c0 : memref<?xi64>
  %copy = memref.alloca(%n) : memref<?xi64>
  scf.for %i = %c0 to %n step %c1 {
    memref.store %zero, %copy[%i] : memref<?xi64>
  }
  acc.yield %copy : memref<?xi64>
} combiner {
^bb0(%a: memref<?xi64>, %b: memref<?xi64>):
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %a, %c0 : memref<?xi64>
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %a[%i] : memref<?xi64>
    %y = memref.load %b[%i] : memref<?xi64>
    %s = arith.addi %x, %y : i64
    memref.store %s, %a[%i] : memref<?xi64>
  }
  acc.yield %a : memref<?xi64>
}
acc.firstprivate.recipe @copy : memref<i64> init {
^bb0(%v: memref<i64>):
  %copy = memref.alloc() : memref<i64>
  acc.yield %copy : memref<i64>
} copy {
^bb0(%from: memref<i64>, %to: memref<i64>):
  memref.copy %from, %to : memref<i64> to memref<i64>
  acc.terminator
} destroy {
^bb0(%v: memref<i64>, %copy: memref<i64>):
  memref.dealloc %copy : memref<i64>
  acc.terminator
}
func.func @f() -> (i64, i64, i64, i64, i64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = arith.constant 100000 : index
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %a = memref.alloc(%n) : memref<?xi64>
  %bins = memref.alloc(%c2) : memref<?xi64>
  %total = memref.alloca() : memref<i64>
  %offset = memref.alloca() : memref<i64>
  %count = memref.alloca() : memref<i64>
  %last = memref.alloca() : memref<i64>
  memref.store %one, %total[] : memref<i64>
  memref.store %one, %offset[] : memref<i64>
  memref.store %zero, %count[] : memref<i64>
  memref.store %zero, %bins[%c0] : memref<?xi64>
  memref.store %one, %bins[%c1] : memref<?xi64>
  %bounds = acc.bounds extent(%n : index)
  %device = acc.create varPtr(%a : memref<?xi64>) bounds(%bounds) -> memref<?xi64>
  acc.kernels dataOperands(%device : memref<?xi64>) {
    acc.loop control(%i : index) = (%c0 : index) to (%n : index) step (%c1 : index) {
      %x = arith.index_cast %i : index to i64
      memref.store %x, %device[%i] : memref<?xi64>
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.terminator
  }
  acc.copyout accPtr(%device : memref<?xi64>) to varPtr(%a : memref<?xi64>)
  %first = acc.firstprivate varPtr(%offset : memref<i64>) recipe(@copy) -> memref<i64>
  %sum = acc.reduction varPtr(%total : memref<i64>) recipe(@sum) -> memref<i64>
  acc.parallel async firstprivate(%first : memref<i64>) reduction(%sum : memref<i64>) {
    %old = memref.load %offset[] : memref<i64>
    %two = arith.addi %old, %one : i64
    memref.store %two, %offset[] : memref<i64>
    %sums = acc.reduction varPtr(%bins : memref<?xi64>) recipe(@sums) -> memref<?xi64>
    acc.loop gang reduction(%sums : memref<?xi64>) control(%i : index) = (%c0 : index) to (%n : index) step (%c1 : index) {
      %x = memref.load %a[%i] : memref<?xi64>
      %o = memref.load %first[] : memref<i64>
      %y = arith.addi %x, %o : i64
      memref.store %y, %last[] : memref<i64>
      %t = memref.load %last[] : memref<i64>
      %s = memref.load %sum[] : memref<i64>
      %next = arith.addi %s, %t : i64
      memref.store %next, %sum[] : memref<i64>
      %bin = arith.remui %i, %c2 : index
      %b = memref.load %sums[%bin] : memref<?xi64>
      %more = arith.addi %b, %one : i64
      memref.store %more, %sums[%bin] : memref<?xi64>
      acc.atomic.update %count : memref<i64> {
      ^bb0(%v: i64):
        %w = arith.addi %v, %one : i64
        acc.yield %w : i64
      }
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.wait
  %0 = memref.load %total[] : memref<i64>
  %1 = memref.load %offset[] : memref<i64>
  %2 = memref.load %last[] : memref<i64>
  %3 = memref.load %count[] : memref<i64>
  %4 = memref.load %bins[%c1] : memref<?xi64>
  memref.dealloc %a : memref<?xi64>
  memref.dealloc %bins : memref<?xi64>
  return %0, %1, %2, %3, %4 : i64, i64, i64, i64, i64
}
