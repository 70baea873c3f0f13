/** A vector as games write it: every operation makes a new one. */
export class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
  plus(other: Vector): Vector {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  minus(other: Vector): Vector {
    return new Vector(this.x - other.x, this.y - other.y);
  }
  times(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }
  atMost(length: number): Vector {
    return this.length > length ? this.times(length / this.length) : this;
  }
}
