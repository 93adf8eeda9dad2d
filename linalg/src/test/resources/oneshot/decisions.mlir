// PASSES: one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}

// CHECK: @last_use([[T:%.*]]: memref<4xf32>, %
// CHECK-NEXT: memref.store {{.*}}, [[T]][
// CHECK-NEXT: return [[T]]
func.func @last_use(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// CHECK: [[COPY:%.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg0, [[COPY]]
// CHECK-NEXT: memref.store %arg1, [[COPY]]
// CHECK-NEXT: memref.load %arg0
func.func @still_needed(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %u, %old : tensor<4xf32>, f32
}

// -----

// An init that is overwritten gets a new buffer, but no copy.
// CHECK: memref.alloc
// CHECK-NOT: memref.copy
// CHECK: linalg.fill
func.func @read_only(%t: tensor<4xf32> {bufferization.writable = false}, %x: f32) -> tensor<4xf32> {
  %u = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// CHECK: memref.global "private" constant @__constant_4xf32
// CHECK-NOT: memref.global
// CHECK: memref.copy
// CHECK: memref.store
func.func @constants(%x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = arith.constant dense<1.0> : tensor<4xf32>
  %b = arith.constant dense<1.0> : tensor<4xf32>
  %u = tensor.insert %x into %a[%i] : tensor<4xf32>
  return %u, %b : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-NOT: memref.alloc
// CHECK: [[PART:%.*]] = memref.subview
// CHECK-NEXT: linalg.fill {{.*}} outs([[PART]]
func.func @tiles(%t: tensor<4xf32>, %x: f32, %n: index, %step: index) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %r = scf.for %i = %c0 to %n step %step iter_args(%a = %t) -> tensor<4xf32> {
    %s = tensor.extract_slice %a[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %f = linalg.fill ins(%x : f32) outs(%s : tensor<2xf32>) -> tensor<2xf32>
    %b = tensor.insert_slice %f into %a[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %b : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// The next trip reads what this one would overwrite.
// CHECK: scf.for
// CHECK: memref.alloc
func.func @outer_tensor(%t: tensor<4xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    %x = tensor.extract %t[%i] : tensor<4xf32>
    %u = tensor.insert %x into %t[%n] : tensor<4xf32>
  }
  return
}

// -----

// CHECK-NOT: memref.alloc
// CHECK: return
func.func @exclusive_branches(%t: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  %r = scf.if %c -> tensor<4xf32> {
    %u = tensor.insert %x into %t[%i] : tensor<4xf32>
    scf.yield %u : tensor<4xf32>
  } else {
    scf.yield %t : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// The block that writes stands after the one that reads, but runs before it.
// CHECK: memref.alloc
func.func @jump_back(%t: tensor<4xf32>, %x: f32, %i: index) -> f32 {
  cf.br ^write
^read:
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %old : f32
^write:
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  cf.br ^read
}

// -----

// CHECK: @caller
// CHECK-NEXT: call @reads(%arg0
// CHECK-NEXT: [[COPY:%.*]] = memref.alloc
// CHECK: call @unknown([[COPY]])
func.func private @unknown(tensor<4xf32>)
func.func private @reads(tensor<4xf32> {bufferization.access = "read"})
func.func @caller(%t: tensor<4xf32>) -> tensor<4xf32> {
  call @reads(%t) : (tensor<4xf32>) -> ()
  call @unknown(%t) : (tensor<4xf32>) -> ()
  return %t : tensor<4xf32>
}

// -----

// CHECK-NOT: memref.alloc
// CHECK: vector.scatter %arg0
// CHECK-NEXT: return %arg0
func.func @scatter(%t: tensor<4xf32>, %i: index, %at: vector<2xi32>, %m: vector<2xi1>, %v: vector<2xf32>) -> tensor<4xf32> {
  %u = vector.scatter %t[%i] [%at], %m, %v : tensor<4xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32> -> tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// A tensor made of a memref keeps its elements when the memref changes.
// CHECK: memref.copy %arg0, [[COPY:%[a-z]*]]
// CHECK: memref.store
// CHECK: memref.load [[COPY]]
func.func @snapshot(%m: memref<4xf32>, %x: f32, %i: index) -> f32 {
  %t = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %old : f32
}

// -----

func.func @swaps(%a: tensor<4xf32>, %b: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%p = %a, %q = %b) -> (tensor<4xf32>, tensor<4xf32>) {
    // expected-error @below {{not in the buffer that the loop was given}}
    scf.yield %q, %p : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0 : tensor<4xf32>
}

// -----

func.func @no_form(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{no form on memrefs}}
  %u = arith.addf %t, %t : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

func.func @spoiled(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  // expected-error @below {{must be written in place}}
  %u = bufferization.materialize_in_destination %a in %b : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %u, %b : tensor<4xf32>, tensor<4xf32>
}
