// PASSES: affine-parallelize
// Only the loop that carries no dependence changes.
// CHECK: affine.for
// CHECK-NEXT: affine.parallel
func.func @rows(%m: memref<8x8xf32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %m[%i - 1, %j] : memref<8x8xf32>
      affine.store %x, %m[%i, %j] : memref<8x8xf32>
    }
  }
  return
}

// -----
// Even elements are read and odd ones written.
// CHECK: affine.parallel
func.func @parity(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to %n step 2 {
    %x = affine.load %m[%i] : memref<?xf32>
    affine.store %x, %m[%i + 3] : memref<?xf32>
  }
  return
}

// -----
// The calls in the module pass distinct buffers.
// CHECK: affine.parallel
func.func @shift(%from: memref<8xf32>, %to: memref<8xf32>) {
  affine.for %i = 0 to 7 {
    %x = affine.load %from[%i] : memref<8xf32>
    affine.store %x, %to[%i + 1] : memref<8xf32>
  }
  return
}
func.func @caller(%a: memref<8xf32>, %c: i1) {
  %b = memref.alloc() : memref<8xf32>
  %d = memref.alloca() : memref<8xf32>
  %either = arith.select %c, %b, %d : memref<8xf32>
  call @shift(%a, %either) : (memref<8xf32>, memref<8xf32>) -> ()
  return
}

// -----
// UNCHANGED: one buffer reaches both arguments, through a second function and a loop.
func.func @shift(%from: memref<8xf32>, %to: memref<8xf32>) {
  affine.for %i = 0 to 7 {
    %x = affine.load %from[%i] : memref<8xf32>
    affine.store %x, %to[%i + 1] : memref<8xf32>
  }
  return
}
func.func @forward(%a: memref<8xf32>, %b: memref<8xf32>) {
  call @shift(%a, %b) : (memref<8xf32>, memref<8xf32>) -> ()
  return
}
func.func @caller(%a: memref<8xf32>, %n: index) {
  %b = memref.alloc() : memref<8xf32>
  %last = affine.for %i = 0 to %n iter_args(%m = %b) -> memref<8xf32> {
    affine.yield %a : memref<8xf32>
  }
  call @forward(%a, %last) : (memref<8xf32>, memref<8xf32>) -> ()
  return
}

// -----
// UNCHANGED: one buffer reaches both arguments through a branch.
func.func @shift(%from: memref<8xf32>, %to: memref<8xf32>) {
  affine.for %i = 0 to 7 {
    %x = affine.load %from[%i] : memref<8xf32>
    affine.store %x, %to[%i + 1] : memref<8xf32>
  }
  return
}
func.func @caller(%a: memref<8xf32>, %b: memref<8xf32>, %c: i1) {
  cf.cond_br %c, ^join(%a : memref<8xf32>), ^join(%b : memref<8xf32>)
^join(%m: memref<8xf32>):
  call @shift(%a, %m) : (memref<8xf32>, memref<8xf32>) -> ()
  return
}

// -----
// UNCHANGED: an indirect call may pass anything.
func.func @shift(%from: memref<8xf32>, %to: memref<8xf32>) {
  affine.for %i = 0 to 7 {
    %x = affine.load %from[%i] : memref<8xf32>
    affine.store %x, %to[%i + 1] : memref<8xf32>
  }
  return
}
func.func @address() -> ((memref<8xf32>, memref<8xf32>) -> ()) {
  %f = constant @shift : (memref<8xf32>, memref<8xf32>) -> ()
  return %f : (memref<8xf32>, memref<8xf32>) -> ()
}

// -----
// UNCHANGED: the argument is the global.
memref.global @g : memref<8xf32>
func.func @shift(%to: memref<8xf32>) {
  %from = memref.get_global @g : memref<8xf32>
  affine.for %i = 0 to 7 {
    %x = affine.load %from[%i] : memref<8xf32>
    affine.store %x, %to[%i + 1] : memref<8xf32>
  }
  return
}
func.func @caller() {
  %g = memref.get_global @g : memref<8xf32>
  call @shift(%g) : (memref<8xf32>) -> ()
  return
}

// -----
// UNCHANGED: each iteration has another view, and a stride of 0 joins all elements.
func.func @views(%m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    %start = affine.apply affine_map<(d) -> (4 - d)>(%i)
    %view = memref.subview %m[%start] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: ?>>
    affine.store %x, %view[%i] : memref<4xf32, strided<[1], offset: ?>>
  }
  %same = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [0] : memref<8xf32> to memref<8xf32, strided<[0]>>
  affine.for %i = 0 to 8 {
    affine.store %x, %same[%i] : memref<8xf32, strided<[0]>>
  }
  return
}

// -----
// UNCHANGED: the vectors overlap.
func.func @vectors(%m: memref<8xf32>, %v: vector<2xf32>) {
  affine.for %i = 0 to 7 {
    affine.vector_store %v, %m[%i] : memref<8xf32>, vector<2xf32>
  }
  return
}

// -----
// PASSES: affine-parallelize{parallel-reductions}
// CHECK: %[[SUM:.*]] = affine.parallel {{.*}} reduce ("addi")
// CHECK: arith.addi %arg1, %[[SUM]]
// CHECK: affine.for
func.func @reductions(%m: memref<8xi32>, %start: i32) -> (i32, i32) {
  %sum = affine.for %i = 0 to 8 iter_args(%s = %start) -> i32 {
    %x = affine.load %m[%i] : memref<8xi32>
    %next = arith.addi %x, %s : i32
    affine.yield %next : i32
  }
  %seen = affine.for %i = 0 to 8 iter_args(%s = %start) -> i32 {
    %next = arith.addi %start, %s : i32
    affine.store %next, %m[%i] : memref<8xi32>
    affine.yield %next : i32
  }
  return %sum, %seen : i32, i32
}

// -----
// PASSES: builtin.module(builtin.module(symbol-dce,func.func(affine-parallelize)))
// Once a pass has changed an inner module, what was known of its calls no longer counts.
// CHECK-NOT: @unused
// CHECK: affine.for
module {
  module {
    func.func private @unused()
    func.func @shift(%from: memref<8xf32>, %to: memref<8xf32>) {
      affine.for %i = 0 to 7 {
        %x = affine.load %from[%i] : memref<8xf32>
        affine.store %x, %to[%i + 1] : memref<8xf32>
      }
      return
    }
  }
}
