;; The inner loops of the solver and the trainer, on four 32-bit floats at a time.
;; kernels.ts says what each one does. Addresses, lengths and strides are in bytes.
(module
  (import "host" "memory" (memory 1))

  (func $total (param $lanes v128) (result f32)
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $lanes)) (f32x4.extract_lane 1 (local.get $lanes)))
      (f32.add (f32x4.extract_lane 2 (local.get $lanes)) (f32x4.extract_lane 3 (local.get $lanes)))))

  (func (export "combine")
    (param $out i32) (param $a i32) (param $aTimes f32) (param $b i32) (param $bTimes f32)
    (param $at i32)
    (local $p v128) (local $q v128)
    (local.set $p (f32x4.splat (local.get $aTimes)))
    (local.set $q (f32x4.splat (local.get $bTimes)))
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 16)))
      (v128.store (i32.add (local.get $out) (local.get $at))
        (f32x4.add
          (f32x4.mul (local.get $p) (v128.load (i32.add (local.get $a) (local.get $at))))
          (f32x4.mul (local.get $q) (v128.load (i32.add (local.get $b) (local.get $at))))))
      (br_if $next (local.get $at))))

  (func (export "product") (param $out i32) (param $a i32) (param $b i32) (param $at i32)
    (result f32)
    (local $cell v128) (local $sum v128)
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 16)))
      (local.set $cell
        (f32x4.mul
          (v128.load (i32.add (local.get $a) (local.get $at)))
          (v128.load (i32.add (local.get $b) (local.get $at)))))
      (v128.store (i32.add (local.get $out) (local.get $at)) (local.get $cell))
      (local.set $sum (f32x4.add (local.get $sum) (local.get $cell)))
      (br_if $next (local.get $at)))
    (call $total (local.get $sum)))

  (func (export "addProduct") (param $out i32) (param $a i32) (param $b i32) (param $at i32)
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 16)))
      (v128.store (i32.add (local.get $out) (local.get $at))
        (f32x4.add
          (v128.load (i32.add (local.get $out) (local.get $at)))
          (f32x4.mul
            (v128.load (i32.add (local.get $a) (local.get $at)))
            (v128.load (i32.add (local.get $b) (local.get $at))))))
      (br_if $next (local.get $at))))

  (func (export "divide") (param $out i32) (param $a i32) (param $b i32) (param $at i32)
    (result f32)
    (local $divisor v128) (local $cell v128) (local $sum v128)
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 16)))
      (local.set $divisor (v128.load (i32.add (local.get $b) (local.get $at))))
      (local.set $cell
        (v128.bitselect
          (f32x4.div (v128.load (i32.add (local.get $a) (local.get $at))) (local.get $divisor))
          (v128.load (i32.add (local.get $out) (local.get $at)))
          (f32x4.gt (local.get $divisor) (v128.const f32x4 1e-16 1e-16 1e-16 1e-16))))
      (v128.store (i32.add (local.get $out) (local.get $at)) (local.get $cell))
      (local.set $sum (f32x4.add (local.get $sum) (local.get $cell)))
      (br_if $next (local.get $at)))
    (call $total (local.get $sum)))

  (func (export "gate") (param $out i32) (param $by i32) (param $at i32)
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 16)))
      (v128.store (i32.add (local.get $out) (local.get $at))
        (v128.and
          (v128.load (i32.add (local.get $out) (local.get $at)))
          (f32x4.gt
            (v128.load (i32.add (local.get $by) (local.get $at)))
            (v128.const f32x4 0 0 0 0))))
      (br_if $next (local.get $at))))

  ;; Works on tiles of four rows (a to d) by eight columns (two vectors), which fit the registers.
  (func (export "multiply")
    (param $sums i32) (param $left i32) (param $right i32) (param $rows i32) (param $depth i32)
    (param $rowBytes i32) (param $down i32) (param $across i32)
    (local $column i32) (local $remaining i32) (local $leftAt i32) (local $rightAt i32) (local $at i32)
    (local $factor v128) (local $right0 v128) (local $right1 v128)
    (local $a0 v128) (local $a1 v128) (local $b0 v128) (local $b1 v128)
    (local $c0 v128) (local $c1 v128) (local $d0 v128) (local $d1 v128)
    (loop $eachFourRows
      (local.set $column (i32.const 0))
      (loop $eachTile
        ;; Load the tile.
        (local.set $at (i32.add (local.get $sums) (local.get $column)))
        (local.set $a0 (v128.load (local.get $at)))
        (local.set $a1 (v128.load offset=16 (local.get $at)))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (local.set $b0 (v128.load (local.get $at)))
        (local.set $b1 (v128.load offset=16 (local.get $at)))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (local.set $c0 (v128.load (local.get $at)))
        (local.set $c1 (v128.load offset=16 (local.get $at)))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (local.set $d0 (v128.load (local.get $at)))
        (local.set $d1 (v128.load offset=16 (local.get $at)))

        (local.set $leftAt (local.get $left))
        (local.set $rightAt (i32.add (local.get $right) (local.get $column)))
        (local.set $remaining (local.get $depth))
        (loop $eachTerm
          (local.set $right0 (v128.load (local.get $rightAt)))
          (local.set $right1 (v128.load offset=16 (local.get $rightAt)))
          (local.set $at (local.get $leftAt))
          (local.set $factor (v128.load32_splat (local.get $at)))
          (local.set $a0 (f32x4.add (local.get $a0) (f32x4.mul (local.get $factor) (local.get $right0))))
          (local.set $a1 (f32x4.add (local.get $a1) (f32x4.mul (local.get $factor) (local.get $right1))))
          (local.set $at (i32.add (local.get $at) (local.get $down)))
          (local.set $factor (v128.load32_splat (local.get $at)))
          (local.set $b0 (f32x4.add (local.get $b0) (f32x4.mul (local.get $factor) (local.get $right0))))
          (local.set $b1 (f32x4.add (local.get $b1) (f32x4.mul (local.get $factor) (local.get $right1))))
          (local.set $at (i32.add (local.get $at) (local.get $down)))
          (local.set $factor (v128.load32_splat (local.get $at)))
          (local.set $c0 (f32x4.add (local.get $c0) (f32x4.mul (local.get $factor) (local.get $right0))))
          (local.set $c1 (f32x4.add (local.get $c1) (f32x4.mul (local.get $factor) (local.get $right1))))
          (local.set $at (i32.add (local.get $at) (local.get $down)))
          (local.set $factor (v128.load32_splat (local.get $at)))
          (local.set $d0 (f32x4.add (local.get $d0) (f32x4.mul (local.get $factor) (local.get $right0))))
          (local.set $d1 (f32x4.add (local.get $d1) (f32x4.mul (local.get $factor) (local.get $right1))))
          (local.set $leftAt (i32.add (local.get $leftAt) (local.get $across)))
          (local.set $rightAt (i32.add (local.get $rightAt) (local.get $rowBytes)))
          (br_if $eachTerm (local.tee $remaining (i32.sub (local.get $remaining) (i32.const 1)))))

        ;; Store the tile.
        (local.set $at (i32.add (local.get $sums) (local.get $column)))
        (v128.store (local.get $at) (local.get $a0))
        (v128.store offset=16 (local.get $at) (local.get $a1))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (v128.store (local.get $at) (local.get $b0))
        (v128.store offset=16 (local.get $at) (local.get $b1))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (v128.store (local.get $at) (local.get $c0))
        (v128.store offset=16 (local.get $at) (local.get $c1))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (v128.store (local.get $at) (local.get $d0))
        (v128.store offset=16 (local.get $at) (local.get $d1))

        (local.set $column (i32.add (local.get $column) (i32.const 32)))
        (br_if $eachTile (i32.lt_u (local.get $column) (local.get $rowBytes))))
      (local.set $sums (i32.add (local.get $sums) (i32.mul (local.get $rowBytes) (i32.const 4))))
      (local.set $left (i32.add (local.get $left) (i32.mul (local.get $down) (i32.const 4))))
      (br_if $eachFourRows (local.tee $rows (i32.sub (local.get $rows) (i32.const 4)))))))
