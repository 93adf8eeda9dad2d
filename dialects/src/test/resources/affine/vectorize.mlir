// PASSES: func.func(affine-super-vectorize{virtual-vector-size=8})
// CHECK: step 8
// CHECK-NOT: create_mask
// CHECK: math.exp {{.*}} : vector<8xf32>
// CHECK-NOT: create_mask
// CHECK: vector.transfer_write
func.func @to_the_edge(%a: memref<20xf32>, %b: memref<20xf32>) {
  affine.for %i = 0 to 20 {
    %x = affine.load %a[%i] : memref<20xf32>
    %y = math.exp %x : f32
    affine.store %y, %b[%i] : memref<20xf32>
  }
  return
}

// -----

// CHECK: %[[LIVE:.*]] = vector.create_mask
// CHECK: vector.transfer_write {{.*}}, %[[LIVE]] :
func.func @short_of_the_edge(%a: memref<20xf32>, %b: memref<20xf32>) {
  affine.for %i = 1 to 19 {
    %x = affine.load %a[%i - 1] : memref<20xf32>
    %y = math.exp %x : f32
    affine.store %y, %b[%i] : memref<20xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @carried(%a: memref<20xf32>, %b: memref<20xf32>) {
  affine.for %i = 1 to 20 {
    %x = affine.load %a[%i - 1] : memref<20xf32>
    %y = math.exp %x : f32
    affine.store %y, %a[%i] : memref<20xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @strided(%a: memref<20xf32>, %b: memref<20xf32>) {
  affine.for %i = 0 to 10 {
    %x = affine.load %a[%i * 2] : memref<20xf32>
    %y = math.exp %x : f32
    affine.store %y, %b[%i] : memref<20xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @stepped(%a: memref<20xf32>, %b: memref<20xf32>) {
  affine.for %i = 0 to 20 step 2 {
    %x = affine.load %a[%i] : memref<20xf32>
    %y = math.exp %x : f32
    affine.store %y, %b[%i] : memref<20xf32>
  }
  return
}

// -----

// UNCHANGED
func.func @spare_lanes_could_trap(%a: memref<20xi32>, %b: memref<20xi32>) {
  affine.for %i = 0 to 20 {
    %x = affine.load %a[%i] : memref<20xi32>
    %y = arith.divsi %x, %x : i32
    affine.store %y, %b[%i] : memref<20xi32>
  }
  return
}

// -----

// UNCHANGED
func.func @reduce(%a: memref<20xf32>, %f: f32) -> (f32) {
  %r = affine.for %i = 0 to 20 iter_args(%s = %f) -> f32 {
    %x = affine.load %a[%i] : memref<20xf32>
    %y = arith.addf %s, %x : f32
    affine.yield %y : f32
  }
  return %r : f32
}

// -----

// PASSES: func.func(affine-super-vectorize{virtual-vector-size=8 vectorize-reductions})
// CHECK: vector.create_mask
// CHECK: arith.select
// CHECK: vector.reduction <add>
// CHECK: arith.addf {{.*}}, %arg1 : f32
func.func @reduce(%a: memref<20xf32>, %f: f32) -> (f32) {
  %r = affine.for %i = 0 to 20 iter_args(%s = %f) -> f32 {
    %x = affine.load %a[%i] : memref<20xf32>
    %y = arith.addf %s, %x : f32
    affine.yield %y : f32
  }
  return %r : f32
}

// -----

// UNCHANGED
func.func @reduce(%a: memref<20xf32>, %f: f32) -> (f32) {
  %r = affine.for %i = 0 to 20 iter_args(%s = %f) -> f32 {
    %x = affine.load %a[%i] : memref<20xf32>
    %y = arith.subf %s, %x : f32
    affine.yield %y : f32
  }
  return %r : f32
}

// -----

// PASSES: func.func(affine-super-vectorize{virtual-vector-size=2,4 test-fastest-varying=0,1})
// CHECK: vector.broadcast %arg1 : f32 to vector<2x4xf32>
// CHECK: step 2
// CHECK: step 4
// CHECK: vector<4x2xi1>
func.func @nest(%a: memref<8x8xf32>, %f: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      affine.store %f, %a[%j, %i] : memref<8x8xf32>
    }
  }
  return
}

// -----

// UNCHANGED
func.func @nest(%a: memref<8x8xf32>, %f: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
      affine.store %f, %a[%j, %i] : memref<8x8xf32>
    }
  }
  return
}
